cinder_library(modes cinder_world)
