cinder_library(protocol cinder_base)
