# A program of its own, so that a worker's start does not pay for loading libdw.
add_executable(cinder-locator main.c survey.c symbols.c)
target_link_libraries(cinder-locator PRIVATE cinder_protocol cinder_os PkgConfig::dw)

install(TARGETS cinder-locator DESTINATION bin)
