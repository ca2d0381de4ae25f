add_library(plugins_yard STATIC yard.c)
target_link_libraries(plugins_yard PUBLIC cinder_arena)
add_dependencies(plugins_yard
    plugin_warrior plugin_archmage plugin_architect plugin_bastion plugin_wildwood plugin_undead plugin_lich)

foreach(source IN ITEMS warrior.c archmage.c undead.c lich.c campaign.c art.c)
    cinder_test(${source} plugins_yard)
endforeach()
target_link_libraries(plugins_art PRIVATE cinder_content)

cinder_test(armoury.c plugins_yard)
add_dependencies(plugins_armoury plugin_armoury)

add_library(plugins_sites STATIC sites.c)
target_link_libraries(plugins_sites PUBLIC plugins_yard)
foreach(source IN ITEMS architect.c bastion.c wildwood.c flaws.c)
    cinder_test(${source} plugins_sites)
endforeach()
add_dependencies(plugins_campaign plugin_armoury)

cinder_test(bosses.c plugins_yard)
cinder_test(resolve.c plugins_yard)
cinder_test(meddling.c plugins_yard cinder_content)
add_dependencies(plugins_meddling plugin_armoury)
add_dependencies(plugins_yard plugin_stalker plugin_rimehorn plugin_tidemother plugin_gatelord)
target_sources(plugins_warrior PRIVATE heroes.c warrior_axe.c warrior_rapier.c warrior_flaws.c)
target_sources(plugins_archmage PRIVATE
    heroes.c archmage_fire.c archmage_lightning.c archmage_flaws.c archmage_bots.c)
