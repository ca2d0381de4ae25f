cinder_test(rules.c cinder_arena)
cinder_test(towers.c plugins_yard cinder_content)

if(CINDER_FRONT)
    cinder_test(front.c cinder_front cinder_scratch)
    target_sources(acceptance_front PRIVATE visitor.c)
    target_link_options(acceptance_front PRIVATE
        LINKER:--wrap=screen_open_window,--wrap=input_poll,--wrap=battle_new,--wrap=painting_new)
    add_dependencies(acceptance_front front_polymath front_zealot plugin_armoury)

    cinder_test(tour.c cinder_front cinder_scratch)
    target_sources(acceptance_tour PRIVATE
        visitor.c tourist.c blindfold.c tour_menus.c tour_battle.c)
    get_target_property(visitors_wraps acceptance_front LINK_OPTIONS)
    target_link_options(acceptance_tour PRIVATE ${visitors_wraps}
        LINKER:--wrap=ui_begin,--wrap=ui_hovered,--wrap=ui_clicked,--wrap=audit_text
        LINKER:--wrap=audio_open,--wrap=painting_draw,--wrap=transition_begin,--wrap=plates_get
        LINKER:--wrap=type_texture,--wrap=SDL_RenderCopy,--wrap=SDL_RenderFillRect)
    add_dependencies(acceptance_tour front_polymath front_zealot)
endif()
