file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(cinder ${sources})
target_link_libraries(cinder PRIVATE cinder_builder cinder_check cinder_forge cinder_match cinder_scaffold)
target_compile_definitions(cinder PRIVATE CINDER_VERSION="${PROJECT_VERSION}")
add_dependencies(cinder cinder-worker)

if(CINDER_FRONT)
    target_link_libraries(cinder PRIVATE cinder_front)
    target_compile_definitions(cinder PRIVATE CINDER_FRONT)
endif()

install(TARGETS cinder DESTINATION bin)
