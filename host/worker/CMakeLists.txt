add_executable(cinder-worker main.c loader.c witness.c)
target_link_libraries(cinder-worker PRIVATE cinder_session cinder_protocol cinder_os)
add_dependencies(cinder-worker cinder-locator)

install(TARGETS cinder-worker DESTINATION bin)
