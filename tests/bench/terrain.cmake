# stb_perlin is built as a game would build it: in the file that calls it, with the same flags.
find_path(STB_INCLUDE_DIR stb_perlin.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(${target} SYSTEM PRIVATE ${STB_INCLUDE_DIR})
