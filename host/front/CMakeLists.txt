if(CINDER_FRONT)
    cinder_library(front cinder_match cinder_workshop PkgConfig::sdl PkgConfig::zlib m)
    add_dependencies(cinder_front cinder_assets)
endif()
