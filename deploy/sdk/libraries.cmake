# The target `libraries`: jansson, libdeflate and xxHash, compiled unpatched from SEEDBED_SOURCES.
set(jansson ${SEEDBED_SOURCES}/jansson)
set(deflate ${SEEDBED_SOURCES}/libdeflate)
set(xxhash ${SEEDBED_SOURCES}/xxhash)

set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 0)
set(json_have_sync_builtins 0)
configure_file(${jansson}/src/jansson_config.h.in include/jansson_config.h @ONLY)
# With atomics, jansson seeds its hash tables safely when several threads start at once.
file(CONFIGURE OUTPUT include/jansson_private_config.h
     CONTENT "#define HAVE_STDINT_H 1\n#define HAVE_ATOMIC_BUILTINS 1\n")

file(GLOB library_sources ${jansson}/src/*.c ${deflate}/lib/*.c ${deflate}/lib/*/*.c)
add_library(libraries STATIC ${library_sources} ${xxhash}/xxhash.c)
target_include_directories(libraries SYSTEM
  PUBLIC ${jansson}/src ${CMAKE_CURRENT_BINARY_DIR}/include ${deflate} ${xxhash})
target_compile_definitions(libraries PRIVATE HAVE_CONFIG_H)
target_compile_options(libraries PRIVATE -w -ffile-prefix-map=${SEEDBED_SOURCES}/=)
set_source_files_properties(${jansson}/src/strconv.c PROPERTIES
  COMPILE_OPTIONS "-include;${CMAKE_CURRENT_LIST_DIR}/jansson_reals.h"
  INCLUDE_DIRECTORIES "${root}/service/engine/support;${root}/core/include")
