# Every folder with a manifest is a plugin, built just as a stranger's would be.

file(GLOB manifests CONFIGURE_DEPENDS */*/plugin.json)
foreach(manifest IN LISTS manifests)
    get_filename_component(folder "${manifest}" DIRECTORY)
    get_filename_component(id "${folder}" NAME)
    cinder_add_plugin(plugin_${id} FOLDER "${folder}" OUTPUT "${PROJECT_BINARY_DIR}/plugins/${id}")
    install(DIRECTORY "${PROJECT_BINARY_DIR}/plugins/${id}" DESTINATION lib/cinder/plugins)
endforeach()
