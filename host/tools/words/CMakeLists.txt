cinder_library(words cinder_match)

# Makes the game's own template, for `./run words`. It is not installed.
add_executable(cinder-words main.c)
target_link_libraries(cinder-words PRIVATE cinder_words)
