cinder_library(check cinder_match)
