file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(seedbed_core STATIC ${sources})
add_library(seedbed::seedbed ALIAS seedbed_core)
set_target_properties(seedbed_core PROPERTIES OUTPUT_NAME seedbed EXPORT_NAME seedbed
                                              ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(seedbed_core
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(seedbed_core PUBLIC m)

# core/NAME/generator.c defines sb_NAME_generator; core/NAME/PART_generator.c, sb_NAME_PART_generator.
file(GLOB descriptors CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*generator.c)
list(FILTER descriptors EXCLUDE REGEX "^base/")
list(TRANSFORM descriptors REPLACE "^(.*)/(.*)\\.c$" "GENERATOR(sb_\\1_\\2)\n")
string(JOIN "" descriptors ${descriptors})
file(CONFIGURE OUTPUT generators.inc CONTENT "${descriptors}")
