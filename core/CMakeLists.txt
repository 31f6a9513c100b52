file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(seedbed_core STATIC ${sources})
add_library(seedbed::seedbed ALIAS seedbed_core)
set_target_properties(seedbed_core PROPERTIES OUTPUT_NAME seedbed EXPORT_NAME seedbed
                                              ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(seedbed_core
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE .)
target_link_libraries(seedbed_core PUBLIC m)
