# A project of its own, for targets that have no library but libc. test_golden.py builds it.
cmake_minimum_required(VERSION 3.18)
project(seedbed_golden LANGUAGES C)

get_filename_component(root ../.. ABSOLUTE)
set(CMAKE_BUILD_TYPE Release CACHE STRING "As the program is built" FORCE)
set(SEEDBED_SERVICE OFF CACHE BOOL "")
add_subdirectory(${root} seedbed EXCLUDE_FROM_ALL)

# The encoders join the core's own target, so that they too get the project's real flags.
file(GLOB encoders CONFIGURE_DEPENDS ${root}/service/engine/encode/*.c)
list(FILTER encoders EXCLUDE REGEX "/png_file\\.c$")
target_sources(seedbed_core PRIVATE ${encoders} ${root}/service/engine/support/buffer.c
                                      ${root}/service/engine/support/real.c)
target_include_directories(seedbed_core PUBLIC ${root}/service/engine/support
                                               ${root}/service/engine/encode)

find_package(Threads REQUIRED)
add_executable(render render.c plain_pictures.c)
target_link_libraries(render PRIVATE seedbed_core Threads::Threads)
