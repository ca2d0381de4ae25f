add_library(cinder_api INTERFACE)
add_library(Cinder::api ALIAS cinder_api)
target_include_directories(cinder_api INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(cinder_api INTERFACE m)

install(DIRECTORY cinder DESTINATION include)
