cinder_add_subdirectories()
