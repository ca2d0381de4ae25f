cinder_library(session cinder_bots)
