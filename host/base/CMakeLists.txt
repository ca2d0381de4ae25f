cinder_library(base cinder_api)
