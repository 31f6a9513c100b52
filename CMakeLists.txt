cmake_minimum_required(VERSION 3.18)
project(seedbed VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "Procedural game content from a seed, over HTTP")

option(SEEDBED_SERVICE "Build the seedbed program; off, only the core, which needs no library" ON)
option(SEEDBED_TESTS "Build the tests" OFF)
option(SEEDBED_BENCH "Build the benchmarks" OFF)
option(SEEDBED_FUZZ "Build the fuzzers (clang)" OFF)
option(SEEDBED_SCALAR "Leave out every vector path" OFF)
option(SEEDBED_WERROR "Treat compiler warnings as errors" OFF)
set(SEEDBED_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

# Optimised by default, but the build type of a project that includes this one is its own to set.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  else()
    add_compile_options(-O3 -DNDEBUG)
  endif()
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
include(GNUInstallDirs)

# A fused multiply-add rounds once where a multiply and an add round twice, so contraction would
# give each processor its own content. The later flags change no result; they let loops vectorise.
add_compile_options(-fno-fast-math -ffp-contract=off -fno-math-errno -fno-trapping-math
                    -fno-semantic-interposition -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla
                    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
                    -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(CMAKE_C_COMPILER_ID MATCHES Clang AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
  # Whole constants are enums here, so arithmetic with them is meant.
  add_compile_options(-Wno-enum-float-conversion -Wno-enum-enum-conversion)
endif()
if(SEEDBED_WERROR)
  add_compile_options(-Werror)
endif()
if(SEEDBED_TESTS OR SEEDBED_SANITIZE)
  add_compile_options(-UNDEBUG) # Whatever is tested checks its invariants.
endif()
if(SEEDBED_SCALAR)
  add_compile_definitions(SB_SCALAR)
  add_compile_options(-fno-tree-vectorize -fno-tree-slp-vectorize)
endif()
if(SEEDBED_SANITIZE)
  add_compile_options(-fsanitize=${SEEDBED_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g)
  add_link_options(-fsanitize=${SEEDBED_SANITIZE})
endif()
if(SEEDBED_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(core)
if(SEEDBED_SERVICE)
  add_subdirectory(service)
endif()
if(SEEDBED_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SEEDBED_BENCH)
  add_subdirectory(tests/bench)
endif()
if(SEEDBED_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

include(deploy/package.cmake)
