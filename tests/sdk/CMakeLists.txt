# The SDK as a plugin's author meets it.

cinder_test(build.c e2e_harness)
cinder_test(maps.c e2e_harness)

if(NOT CINDER_SANITIZE)
    add_test(NAME sdk_docs
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/docs.sh" "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
endif()
