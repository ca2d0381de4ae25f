cinder_library(rig cinder_session cinder_os)
