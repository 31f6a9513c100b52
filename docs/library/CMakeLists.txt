cmake_minimum_required(VERSION 3.18)
project(dungeon LANGUAGES C)

find_package(seedbed 1.0 REQUIRED)
add_executable(dungeon dungeon.c)
target_link_libraries(dungeon PRIVATE seedbed::seedbed)
