# What `cinder build` uses for a plugin that has no CMakeLists.txt of its own.
cmake_minimum_required(VERSION 3.20)
project(plugin LANGUAGES C)

find_package(Cinder REQUIRED)
cinder_add_plugin(plugin)
