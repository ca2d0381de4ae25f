# The game as its users meet it: real programs, real plugins, the real worker.

cinder_add_plugin(e2e_unruly FOLDER "${CMAKE_CURRENT_SOURCE_DIR}/unruly"
    OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/unruly")
target_compile_definitions(e2e_unruly PRIVATE _GNU_SOURCE)

add_library(e2e_harness STATIC harness.c)
target_link_libraries(e2e_harness PUBLIC cinder_match cinder_scratch)
target_compile_definitions(e2e_harness PRIVATE
    BUILD_DIR="${PROJECT_BINARY_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}")
add_dependencies(e2e_harness cinder e2e_unruly)

foreach(source IN ITEMS check.c commands.c catalogue.c confinement.c faults.c sieges.c supervisor.c)
    cinder_test(${source} e2e_harness)
endforeach()

cinder_test(maps.c e2e_harness cinder_world)

add_subdirectory(swap)

if(CINDER_FRONT)
    target_compile_definitions(e2e_commands PRIVATE CINDER_FRONT)
endif()

# Sanitizers add symbols of their own, and the four builds would be the same four again.
if(NOT CINDER_SANITIZE)
    add_test(NAME e2e_binaries COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/binaries.sh" "${PROJECT_BINARY_DIR}")
    add_test(NAME e2e_words
        COMMAND "${PROJECT_SOURCE_DIR}/host/tools/words/words.sh" "${PROJECT_BINARY_DIR}" --check)
    set_tests_properties(e2e_words PROPERTIES ENVIRONMENT "${CINDER_TEST_ENVIRONMENT}")
    add_test(NAME e2e_determinism COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/determinism.sh"
        "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
    set_tests_properties(e2e_determinism PROPERTIES TIMEOUT 900 COST 100 LABELS slow)
endif()

# Its mistakes are to meet the processor, and not a sanitizer.
cinder_add_plugin(e2e_flawed FOLDER "${CMAKE_CURRENT_SOURCE_DIR}/flawed"
    OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/flawed")
target_compile_options(e2e_flawed PRIVATE -fno-sanitize=all)
set(flawed "$<TARGET_FILE:e2e_flawed>")
add_custom_command(TARGET e2e_flawed POST_BUILD
    COMMAND "${CMAKE_STRIP}" --strip-debug -o "${flawed}.symbols" "${flawed}"
    COMMAND "${CMAKE_STRIP}" --strip-all -o "${flawed}.stripped" "${flawed}"
    VERBATIM)

add_library(e2e_flawed_match STATIC flawed_match.c)
target_link_libraries(e2e_flawed_match PUBLIC e2e_harness)
target_compile_definitions(e2e_flawed_match PRIVATE BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(e2e_flawed_match e2e_flawed)

foreach(source IN ITEMS fault_source.c flaws.c remedies.c)
    cinder_test(${source} e2e_flawed_match)
endforeach()

add_library(e2e_stored_match STATIC stored_match.c)
target_link_libraries(e2e_stored_match PUBLIC e2e_flawed_match)
target_compile_definitions(e2e_stored_match PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")

foreach(source IN ITEMS autosaves.c languages.c replays.c saves.c stored_files.c)
    cinder_test(${source} e2e_stored_match)
endforeach()

add_library(e2e_parcel STATIC parcel.c)
target_link_libraries(e2e_parcel PUBLIC e2e_stored_match)
target_compile_options(e2e_parcel PUBLIC -Wno-missing-field-initializers)
cinder_test(installing.c e2e_parcel)
cinder_test(install_atomic.c e2e_parcel)
if(CINDER_FRONT)
    add_executable(e2e_dropping dropping.c)
    set_target_properties(e2e_dropping PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    target_link_libraries(e2e_dropping PRIVATE e2e_parcel cinder_front)
    add_test(NAME e2e_dropping COMMAND xvfb-run --auto-servernum
        "--server-args=-screen 0 1280x720x24 -noreset" $<TARGET_FILE:e2e_dropping>)
    # The X and OpenGL libraries keep memory until the process ends.
    set_tests_properties(e2e_dropping PROPERTIES
        TIMEOUT 300 RESOURCE_LOCK x_display ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()

cinder_test(progress.c e2e_harness)
target_compile_definitions(e2e_progress PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}")
