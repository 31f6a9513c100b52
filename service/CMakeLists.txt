find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
foreach(module expat jansson libdeflate libmicrohttpd libpng libxxhash libzstd nettle
               sqlite3>=3.38)
  string(REGEX REPLACE "^lib|>=.*" "" name ${module})
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${module})
endforeach()

# A layer is a folder. It sees its own headers and those of the layers that it links, so an include
# against the grain does not compile.
function(layer folder)
  get_filename_component(name ${folder} NAME)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_library(seedbed_${name} STATIC ${sources})
  target_include_directories(seedbed_${name} PUBLIC ${folder})
  target_link_libraries(seedbed_${name} ${ARGN})
endfunction()

layer(engine/support PUBLIC seedbed_core PRIVATE PkgConfig::xxhash)
layer(engine/encode  PUBLIC seedbed_support PRIVATE PkgConfig::deflate)
layer(engine/packs   PUBLIC seedbed_encode)
layer(engine/request PUBLIC seedbed_packs PkgConfig::jansson)
layer(engine         PUBLIC seedbed_request)
layer(engine/api     PUBLIC seedbed_engine)
layer(base           PUBLIC seedbed_support Threads::Threads)
layer(import         PUBLIC seedbed_engine seedbed_base
                     PRIVATE PkgConfig::deflate PkgConfig::expat PkgConfig::png PkgConfig::zstd)
layer(store          PUBLIC seedbed_base PRIVATE PkgConfig::sqlite3)
layer(cache          PUBLIC seedbed_engine seedbed_store PRIVATE PkgConfig::deflate)
layer(dispatch       PUBLIC seedbed_cache)
layer(jobs           PUBLIC seedbed_cache PRIVATE PkgConfig::nettle PkgConfig::png)
layer(library        PUBLIC seedbed_dispatch seedbed_import)
layer(http           PUBLIC seedbed_library seedbed_jobs PRIVATE PkgConfig::microhttpd)
layer(cli            PUBLIC seedbed_http)
# The engine is plain C11. Only the layers above it may use the system's extensions.
target_compile_definitions(seedbed_base PUBLIC _GNU_SOURCE)
target_include_directories(seedbed_api PUBLIC engine/api/include)
target_compile_definitions(seedbed_api PRIVATE SEEDBED_VERSION="${PROJECT_VERSION}")
target_compile_definitions(seedbed_cli PUBLIC SEEDBED_VERSION="${PROJECT_VERSION}")

include(CheckSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::xxhash)
check_symbol_exists(XXH3_64bits_dispatch xxh_x86dispatch.h HAVE_XXH_DISPATCH)
unset(CMAKE_REQUIRED_LIBRARIES)
if(HAVE_XXH_DISPATCH AND NOT SEEDBED_SCALAR)
  target_compile_definitions(seedbed_support PRIVATE HAVE_XXH_DISPATCH)
endif()

# A system header is on every include path, so the layers that must not use one get a decoy first.
function(forbid header)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/without-${header})
  file(CONFIGURE OUTPUT ${folder}/${header} CONTENT "#error This layer must not use ${header}\n")
  foreach(name ${ARGN})
    target_include_directories(seedbed_${name} PRIVATE ${folder})
  endforeach()
endfunction()

set(portable core support encode packs request engine api)
forbid(jansson.h    core support encode packs base store)
forbid(sqlite3.h    ${portable} base import cache dispatch jobs library http cli)
forbid(microhttpd.h ${portable} base import store cache dispatch jobs library cli)
forbid(pthread.h    ${portable})

# Builds the files that match the patterns into a layer, as `const embedded_file SYMBOL[]`.
function(embed name symbol)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
  add_custom_command(OUTPUT ${output} DEPENDS ${files} embed.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} "-DFILES=${files}" -DOUTPUT=${output}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
  target_sources(seedbed_${name} PRIVATE ${output})
endfunction()

embed(store cache_migrations ${PROJECT_SOURCE_DIR}/migrations/cache/*.sql)
embed(store jobs_migrations ${PROJECT_SOURCE_DIR}/migrations/jobs/*.sql)
embed(store packs_migrations ${PROJECT_SOURCE_DIR}/migrations/packs/*.sql)
embed(http openapi_files ${PROJECT_SOURCE_DIR}/openapi.yaml)
embed(http web_files web/*.html web/*.css web/*.js web/*.svg)

add_executable(seedbed main.c)
target_link_libraries(seedbed PRIVATE seedbed_cli)
set_target_properties(seedbed PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
