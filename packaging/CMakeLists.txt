# What `cmake --install` installs: the components `physics` and `program`. The .deb has `program` and `service`.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/loftwire")
install(TARGETS loftwire_physics EXPORT loftwire-targets
  ARCHIVE COMPONENT physics INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT loftwire-targets NAMESPACE loftwire:: DESTINATION "${package_dir}" COMPONENT physics)
write_basic_package_version_file(loftwire-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES loftwire-config.cmake "${CMAKE_CURRENT_BINARY_DIR}/loftwire-config-version.cmake"
  DESTINATION "${package_dir}" COMPONENT physics)
install(FILES ../LICENSE TYPE DOC COMPONENT physics)

get_target_property(headers loftwire_physics LOFTWIRE_PUBLIC_HEADERS)
foreach(header IN LISTS headers)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES "../physics/${header}"
    DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/loftwire/physics/${folder}" COMPONENT physics)
endforeach()

if(NOT cli IN_LIST LOFTWIRE_LAYERS)
  return()
endif()

if(WIN32)
  include(windows/package.cmake)
  return()
endif()

install(TARGETS loftwire RUNTIME COMPONENT program)
# Laid out as in the source, so that the manual's links work.
install(FILES ../LICENSE ../README.md TYPE DOC COMPONENT program)
install(DIRECTORY ../docs ../examples TYPE DOC COMPONENT program REGEX "/(build|__pycache__)$" EXCLUDE)
install(DIRECTORY ../config/data DESTINATION "${CMAKE_INSTALL_DOCDIR}/config" COMPONENT program)
install(FILES ../config/loftwire.example.json DESTINATION "${CMAKE_INSTALL_DOCDIR}/config" COMPONENT program)

include(debian/package.cmake)
