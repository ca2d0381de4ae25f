# The workload of `cinder bench siege` is an ordinary plugin, kept out of the player's menus.
set(output "${PROJECT_BINARY_DIR}/assets/bench/siege")
cinder_add_plugin(bench_siege FOLDER "${CMAKE_CURRENT_SOURCE_DIR}/siege" OUTPUT "${output}")
