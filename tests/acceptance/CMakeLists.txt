cinder_test(rules.c cinder_arena)
cinder_test(towers.c plugins_yard cinder_content)

if(CINDER_FRONT)
    cinder_test(front.c cinder_front cinder_scratch)
    target_sources(acceptance_front PRIVATE visitor.c)
    target_link_options(acceptance_front PRIVATE
        LINKER:--wrap=screen_open_window,--wrap=input_poll,--wrap=battle_new,--wrap=painting_new)
    add_dependencies(acceptance_front front_polymath front_zealot plugin_armoury)
endif()
