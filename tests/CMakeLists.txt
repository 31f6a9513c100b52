find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# Each core/test_*.c is a program. The other files there are what those programs share.
file(GLOB programs CONFIGURE_DEPENDS core/test_*.c)
file(GLOB support CONFIGURE_DEPENDS core/*.c)
list(REMOVE_ITEM support ${programs})

add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC core ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(test_support PUBLIC seedbed_dispatch PkgConfig::cmocka)
target_compile_definitions(test_support
  INTERFACE GOLDEN_PACKS="${CMAKE_CURRENT_SOURCE_DIR}/golden/packs")
if(SEEDBED_SANITIZE)
  target_compile_definitions(test_support PRIVATE TEST_SANITIZED)
endif()

foreach(source ${programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
