cinder_library(os cinder_base PkgConfig::seccomp ${CMAKE_DL_LIBS})
target_compile_definitions(cinder_os PRIVATE _GNU_SOURCE)

if(CINDER_SANITIZE)
    target_compile_definitions(cinder_os PUBLIC CINDER_SANITIZE)
endif()
