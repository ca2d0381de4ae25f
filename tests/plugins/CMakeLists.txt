# What spans the bundled plugins, or looks inside the host. Each has its own tests in its folder.

add_library(plugins_yard STATIC yard.c sites.c)
target_link_libraries(plugins_yard PUBLIC cinder_arena)
foreach(id IN LISTS CINDER_BUILT_PLUGINS)
    add_dependencies(plugins_yard plugin_${id})
endforeach()

foreach(source IN ITEMS art.c campaign.c flaws.c meddling.c resolve.c)
    cinder_test(${source} plugins_yard)
endforeach()
