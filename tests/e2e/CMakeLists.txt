# The game as its users meet it: real programs, real plugins, the real worker.

cinder_add_plugin(e2e_unruly FOLDER "${CMAKE_CURRENT_SOURCE_DIR}/unruly"
    OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/unruly")
target_compile_definitions(e2e_unruly PRIVATE _GNU_SOURCE)

add_library(e2e_harness STATIC harness.c)
target_link_libraries(e2e_harness PUBLIC cinder_match cinder_scratch)
target_compile_definitions(e2e_harness PRIVATE
    BUILD_DIR="${PROJECT_BINARY_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}")
add_dependencies(e2e_harness cinder e2e_unruly)

foreach(source IN ITEMS commands.c catalogue.c confinement.c faults.c sieges.c supervisor.c)
    cinder_test(${source} e2e_harness)
endforeach()

if(CINDER_FRONT)
    target_compile_definitions(e2e_commands PRIVATE CINDER_FRONT)
endif()

# Sanitizers add symbols of their own, and the four builds would be the same four again.
if(NOT CINDER_SANITIZE)
    add_test(NAME e2e_binaries COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/binaries.sh" "${PROJECT_BINARY_DIR}")
    add_test(NAME e2e_determinism COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/determinism.sh"
        "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
    set_tests_properties(e2e_determinism PROPERTIES TIMEOUT 900 COST 100 LABELS slow)
endif()
