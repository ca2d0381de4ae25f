add_library(forge_baking STATIC baking.c)
target_link_libraries(forge_baking PUBLIC cinder_forge cinder_scratch)
target_compile_definitions(forge_baking PUBLIC LIBRARY_DIR="${PROJECT_SOURCE_DIR}/sdk/models")

foreach(source IN ITEMS sheets.c bad_models.c bundled.c)
    cinder_test(${source} forge_baking)
endforeach()
