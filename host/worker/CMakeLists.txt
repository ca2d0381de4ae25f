cinder_library(loading cinder_protocol cinder_os)

add_executable(cinder-worker main.c)
target_link_libraries(cinder-worker PRIVATE cinder_session cinder_loading)
add_dependencies(cinder-worker cinder-locator)

install(TARGETS cinder-worker DESTINATION bin)
