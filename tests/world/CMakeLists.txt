file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.c)
foreach(source IN LISTS sources)
    cinder_test(${source} cinder_arena)
endforeach()
