enable_language(CXX)

# Each bench_NAME.c is a program. NAME.cmake, where there is one, adds its peer.
file(GLOB programs CONFIGURE_DEPENDS bench_*.c)
foreach(source ${programs})
  get_filename_component(target ${source} NAME_WE)
  add_executable(${target} ${source} measure.c)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/core ../core)
  target_link_libraries(${target} PRIVATE seedbed_cache)
  string(REPLACE bench_ "" name ${target})
  include(${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake OPTIONAL)
endforeach()
