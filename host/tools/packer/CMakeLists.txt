cinder_library(packer cinder_builder cinder_check PkgConfig::zip)
