cinder_library(trial cinder_match)
