cinder_library(content cinder_os cinder_protocol PkgConfig::jansson PkgConfig::sodium PkgConfig::zlib PkgConfig::zstd)
