# It exports the functions of <cinder/testing.h> to the tests' library that it loads.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(cinder-tester ${sources})
set_target_properties(cinder-tester PROPERTIES ENABLE_EXPORTS ON)
target_link_libraries(cinder-tester PRIVATE cinder_rig cinder_loading cinder_content)
add_dependencies(cinder-tester cinder-locator)

install(TARGETS cinder-tester DESTINATION bin)
