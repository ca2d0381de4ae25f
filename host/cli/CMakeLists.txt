file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(cinder ${sources})
add_executable(Cinder::cinder ALIAS cinder)
target_link_libraries(cinder PRIVATE cinder_workshop cinder_builder cinder_check cinder_forge cinder_match cinder_packer cinder_trial cinder_scaffold cinder_words)
target_compile_definitions(cinder PRIVATE CINDER_VERSION="${PROJECT_VERSION}")
add_dependencies(cinder cinder-worker cinder-tester)

if(CINDER_FRONT)
    target_link_libraries(cinder PRIVATE cinder_front)
    target_compile_definitions(cinder PRIVATE CINDER_FRONT)
endif()

install(TARGETS cinder DESTINATION bin)
