cinder_library(bots cinder_modes)
