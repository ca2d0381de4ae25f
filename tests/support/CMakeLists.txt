add_library(cinder_arena STATIC arena.c squire.c)
target_include_directories(cinder_arena PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(cinder_arena PUBLIC cinder_rig cinder_content PkgConfig::cmocka)
target_compile_definitions(cinder_arena PRIVATE BUILD_DIR="${PROJECT_BINARY_DIR}")
