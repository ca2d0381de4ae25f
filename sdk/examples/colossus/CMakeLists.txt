# `cinder build .` runs this. So does plain CMake, with the game's folder in CMAKE_PREFIX_PATH.
cmake_minimum_required(VERSION 3.20)
project(plugin LANGUAGES C)

find_package(Cinder REQUIRED)
cinder_add_plugin(plugin)
