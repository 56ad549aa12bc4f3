# The .deb, which scripts/package makes. Its unit needs the user that postinst adds, so a plain install leaves it out.

set(here "${CMAKE_CURRENT_LIST_DIR}")
set(service COMPONENT service EXCLUDE_FROM_ALL)
install(FILES "${here}/loftwire.service" DESTINATION lib/systemd/system ${service})
install(FILES "${here}/loftwire.json" DESTINATION /etc/loftwire ${service})
install(FILES ../LICENSE TYPE DOC RENAME copyright ${service})
# The notices of the libraries that are compiled in. The page carries those of its own.
foreach(library libasio-dev libcli11-dev libeigen3-dev nlohmann-json3-dev node-llhttp)
  install(FILES /usr/share/doc/${library}/copyright
    DESTINATION "${CMAKE_INSTALL_DOCDIR}/notices" RENAME ${library} OPTIONAL ${service})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Loftwire authors <maintainers@loftwire.invalid>" CACHE STRING "The .deb's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "open golf simulator server")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"A launch monitor sends Loftwire a shot in GSPro's Open Connect format. It
flies, bounces and rolls the ball, and shows it on a driving range in any
browser, or streams it to another program.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_COMPONENTS_ALL program service)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_DEB_COMPONENT_INSTALL ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_DEPENDS adduser)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${here}/conffiles" "${here}/postinst" "${here}/prerm" "${here}/postrm")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
