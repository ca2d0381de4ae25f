cinder_library(forge cinder_content PkgConfig::png)
