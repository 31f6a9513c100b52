# What `cmake --install` installs, in two components, and the Debian package that `cpack` makes of
# the program.
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})
set(made ${PROJECT_BINARY_DIR}/package)

install(TARGETS seedbed_core EXPORT seedbed ARCHIVE COMPONENT library)
install(DIRECTORY core/include/seedbed TYPE INCLUDE COMPONENT library)

# The core depends on nothing that must be found, so its exported target is the whole config file.
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/seedbed)
install(EXPORT seedbed NAMESPACE seedbed:: FILE seedbedConfig.cmake DESTINATION ${cmake_folder}
        COMPONENT library)
write_basic_package_version_file(${made}/seedbedConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${made}/seedbedConfigVersion.cmake DESTINATION ${cmake_folder} COMPONENT library)

# Paths from the file's own folder hold wherever `cmake --install --prefix` puts it.
file(RELATIVE_PATH headers_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${here}/seedbed.pc.in ${made}/seedbed.pc @ONLY)
install(FILES ${made}/seedbed.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT library)

if(NOT SEEDBED_SERVICE)
  return()
endif()

install(TARGETS seedbed RUNTIME COMPONENT program)
configure_file(${here}/seedbed.1.in ${made}/seedbed.1 @ONLY)
install(FILES ${made}/seedbed.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(FILES ${here}/nginx/seedbed.conf DESTINATION ${CMAKE_INSTALL_DATADIR}/seedbed
        RENAME nginx.conf COMPONENT program)

# systemd looks in lib/, whatever the system calls its folder of libraries.
set(unit_folder lib/systemd/system)
install(FILES ${here}/systemd/seedbed-regenerate.timer ${here}/systemd/seedbed-publish.timer
        DESTINATION ${unit_folder} COMPONENT program)
foreach(unit seedbed.service seedbed-regenerate.service seedbed-publish.service)
  install(FILES ${here}/systemd/${unit} DESTINATION ${unit_folder} COMPONENT program)
  install(FILES ${here}/systemd/sandbox.conf DESTINATION ${unit_folder}/${unit}.d COMPONENT program)
endforeach()

# A project that includes this one has its own packaging.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  return()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} seedbed program /)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT Seedbed)
set(CPACK_PACKAGE_DESCRIPTION
    "A daemon and command-line tool that turns a seed into dungeons, chests,
terrain, crowds and games of snakes, the same on every machine.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The SQL needs a newer SQLite than the program's symbols show.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= 3.38)")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${here}/debian/postinst ${here}/debian/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
