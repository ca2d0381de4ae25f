cinder_library(scaffold cinder_match)
