# cinder_library(NAME LIBRARY...)
# Makes every C file in and below the current folder, except main.c, the library cinder_NAME.
function(cinder_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    add_library(cinder_${name} STATIC ${sources})
    target_include_directories(cinder_${name} PUBLIC "${PROJECT_SOURCE_DIR}/host")
    target_link_libraries(cinder_${name} PUBLIC ${ARGN})
endfunction()

# cinder_test(SOURCE LIBRARY...)
# Makes one cmocka file a program and a CTest test, both named FOLDER_FILE.
function(cinder_test source)
    get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    get_filename_component(file "${source}" NAME_WE)
    set(name ${folder}_${file})
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_link_libraries(${name} PRIVATE PkgConfig::cmocka ${ARGN})
    target_compile_definitions(${name} PRIVATE
        SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endfunction()

# Adds each folder here that has a CMakeLists.txt.
function(cinder_add_subdirectories)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list IN LISTS lists)
        get_filename_component(folder "${list}" DIRECTORY)
        add_subdirectory("${folder}")
    endforeach()
endfunction()
