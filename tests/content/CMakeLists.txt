add_library(content_sample STATIC sample.c)
target_link_libraries(content_sample PUBLIC cinder_content cinder_scratch)

foreach(source IN ITEMS maps.c tiled_ways.c surveys.c bad_maps.c waves.c mutations.c)
    cinder_test(${source} content_sample)
endforeach()
cinder_test(manifest.c cinder_content cinder_scratch)
cinder_test(packages.c cinder_content cinder_scratch)
target_compile_options(content_packages PRIVATE -Wno-missing-field-initializers)
