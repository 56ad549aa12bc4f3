# The target windows_packages makes the installer and the zip, beside loftwire.exe.

set(here "${CMAKE_CURRENT_LIST_DIR}")
set(name "loftwire-${PROJECT_VERSION}")
set(files "${PROJECT_BINARY_DIR}/staged/${name}")
set(installer "${PROJECT_BINARY_DIR}/${name}-setup.exe")
set(zip "${PROJECT_BINARY_DIR}/${name}-windows.zip")

add_custom_target(windows_packages
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${files}"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/docs" "${files}/Loftwire manual/docs"
  COMMAND "${CMAKE_COMMAND}" -E copy "${PROJECT_SOURCE_DIR}/README.md" "${files}/Loftwire manual"
  COMMAND "${CMAKE_COMMAND}" -E copy "$<TARGET_FILE:loftwire>" "${PROJECT_BINARY_DIR}/resources/LICENCES.txt" "${files}"
  COMMAND "${CMAKE_COMMAND}" -E chdir "${files}/.." "${CMAKE_COMMAND}" -E tar cf "${zip}" --format=zip "${name}"
  COMMAND makensis -V2 -WX "-DVERSION=${PROJECT_VERSION}" "-DFILES=${files}" "-DOUTPUT=${installer}"
    "-DICON=${PROJECT_BINARY_DIR}/resources/loftwire.ico" "${here}/installer.nsi"
  DEPENDS loftwire COMMENT "Making ${name}-setup.exe and ${name}-windows.zip" VERBATIM)
