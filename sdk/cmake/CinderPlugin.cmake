# cinder_forget_copies(TARGET FILE...)
#
# Removes what TARGET had copied when it was last configured and copies no longer, so that a picture
# or sound whose source is deleted does not live on.
function(cinder_forget_copies target)
    set(stale ${CINDER_COPIES_${target}})
    list(REMOVE_ITEM stale "" ${ARGN})
    if(stale)
        file(REMOVE ${stale})
    endif()
    set(CINDER_COPIES_${target} "${ARGN}" CACHE INTERNAL "")
endfunction()

# cinder_add_plugin(TARGET FOLDER source-folder OUTPUT output-folder)
#
# Builds FOLDER/src/*.c into OUTPUT/plugin.so, and copies the manifest and assets beside it, so that
# OUTPUT is a whole plugin. The library exports cinder_plugin_entry and nothing else.
function(cinder_add_plugin target)
    cmake_parse_arguments(PARSE_ARGV 1 plugin "" "FOLDER;OUTPUT" "")

    file(GLOB sources CONFIGURE_DEPENDS "${plugin_FOLDER}/src/*.c")
    file(GLOB assets CONFIGURE_DEPENDS RELATIVE "${plugin_FOLDER}"
        "${plugin_FOLDER}/plugin.json" "${plugin_FOLDER}/art/*"
        "${plugin_FOLDER}/particles/*" "${plugin_FOLDER}/sounds/*" "${plugin_FOLDER}/music/*")

    set(copies "")
    foreach(asset IN LISTS assets)
        add_custom_command(OUTPUT "${plugin_OUTPUT}/${asset}"
            COMMAND "${CMAKE_COMMAND}" -E copy "${plugin_FOLDER}/${asset}" "${plugin_OUTPUT}/${asset}"
            DEPENDS "${plugin_FOLDER}/${asset}"
            VERBATIM)
        list(APPEND copies "${plugin_OUTPUT}/${asset}")
    endforeach()
    cinder_forget_copies(${target} ${copies})

    add_library(${target} MODULE ${sources} ${copies})
    target_link_libraries(${target} PRIVATE Cinder::api)
    set_target_properties(${target} PROPERTIES
        PREFIX ""
        OUTPUT_NAME plugin
        LIBRARY_OUTPUT_DIRECTORY "${plugin_OUTPUT}"
        C_VISIBILITY_PRESET hidden)

    # Fused or reordered arithmetic would make a match differ between machines.
    target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno)
    # So that a fault's report can give its line. A tail call would leave no frame to find.
    target_compile_options(${target} PRIVATE -g -fno-optimize-sibling-calls)
    if(NOT WIN32)
        target_link_options(${target} PRIVATE
            "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
    endif()
endfunction()
