cinder_library(content cinder_os cinder_protocol PkgConfig::jansson PkgConfig::sodium PkgConfig::zip
    PkgConfig::zlib PkgConfig::zstd)
