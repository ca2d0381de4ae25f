cinder_library(scratch cinder_os PkgConfig::cmocka)
target_include_directories(cinder_scratch PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(cinder_scratch PUBLIC _GNU_SOURCE)
