cinder_library(world cinder_base)
