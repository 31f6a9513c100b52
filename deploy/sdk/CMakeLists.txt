# The engine as one file, with its libraries linked in. deploy/sdk/build configures this project
# with a toolchain file from targets/.
cmake_minimum_required(VERSION 3.18)
project(seedbed_sdk LANGUAGES C)

set(SEEDBED_SOURCES "" CACHE PATH "A folder with the sources of jansson, libdeflate and xxhash")
get_filename_component(root ../.. ABSOLUTE)
set(CMAKE_BUILD_TYPE Release CACHE STRING "As the program is built" FORCE)
if(SEEDBED_OPTIMISE) # A flag in place of -O3, from the toolchain file or the command line.
  set(CMAKE_C_FLAGS_RELEASE "${SEEDBED_OPTIMISE} -DNDEBUG")
endif()
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF) # Each would start a process.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-ffunction-sections -fdata-sections
                    $<$<C_COMPILER_ID:Clang,AppleClang>:-Qunused-arguments>)

include(libraries.cmake)

set(SEEDBED_SERVICE OFF CACHE BOOL "")
add_subdirectory(${root} seedbed EXCLUDE_FROM_ALL)
get_directory_property(flags DIRECTORY ${root} COMPILE_OPTIONS)
get_directory_property(definitions DIRECTORY ${root} COMPILE_DEFINITIONS)
get_directory_property(version DIRECTORY ${root} DEFINITION seedbed_VERSION)
# Hosts call from threads with small stacks.
set(small_frames -Wframe-larger-than=16384)
target_compile_options(seedbed_core PRIVATE ${small_frames})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/service/engine/*.c)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  add_executable(engine ${sources} wasm_host.c)
  set_target_properties(engine PROPERTIES OUTPUT_NAME seedbed SUFFIX .wasm)
else()
  add_library(engine SHARED ${sources})
  set_target_properties(engine PROPERTIES OUTPUT_NAME seedbed_engine)
endif()
if(WIN32)
  set_target_properties(engine PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib)
endif()

list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
target_include_directories(engine PRIVATE ${folders} ${root}/service/engine/api/include)
set_target_properties(engine PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF)
target_compile_options(engine PRIVATE ${flags} ${small_frames})
target_compile_definitions(engine PRIVATE ${definitions} SB_BUILDING_ENGINE
                                          SEEDBED_VERSION="${version}")
target_link_libraries(engine PRIVATE seedbed_core libraries)
if(CMAKE_SYSTEM_NAME MATCHES "Linux|Android")
  target_link_options(engine PRIVATE -s
    LINKER:--gc-sections,--no-undefined,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

install(TARGETS engine DESTINATION .)
