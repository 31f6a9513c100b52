include(${CMAKE_CURRENT_SOURCE_DIR}/terrain.cmake) # stb_perlin is its clock.
target_sources(${target} PRIVATE ../core/level_cases.c)
