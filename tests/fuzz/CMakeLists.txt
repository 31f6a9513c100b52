# Each fuzz_*.c is a libFuzzer target, which tests/fuzz/run builds and runs. The other files are
# what those targets share.
if(NOT CMAKE_C_COMPILER_ID MATCHES Clang OR NOT SEEDBED_SERVICE
   OR NOT SEEDBED_SANITIZE MATCHES address)
  message(FATAL_ERROR "SEEDBED_FUZZ needs clang, the service and SEEDBED_SANITIZE=address")
endif()

# A call for every comparison makes the loops over samples and agents several times slower, and
# tells the fuzzer nothing.
foreach(library seedbed_core seedbed_encode)
  target_compile_options(${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
endforeach()

file(GLOB programs CONFIGURE_DEPENDS fuzz_*.c)
file(GLOB support CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM support ${programs})

# Only the product's coverage should guide a fuzzer.
add_compile_options(-fno-sanitize=fuzzer-no-link)

add_library(fuzz_support STATIC ${support})
target_include_directories(fuzz_support PUBLIC ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(fuzz_support PUBLIC seedbed_http)

add_custom_target(fuzzers COMMENT "Building the fuzzers")
foreach(source ${programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE fuzz_support)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
target_compile_definitions(fuzz_import
  PRIVATE SAMPLER_FOLDER="${PROJECT_SOURCE_DIR}/tests/golden/packs/sampler")
target_sources(fuzz_level PRIVATE ../core/level_checker.c)
