# loftwire_web(TARGET) bundles web/ and the manual, and embeds the result in a target. It works on a copy, so that
# builds with different presets share nothing and the source folder stays clean.

function(loftwire_web target)
  find_program(LOFTWIRE_NODE node REQUIRED)
  find_program(LOFTWIRE_NPM npm REQUIRED)
  set(from "${PROJECT_SOURCE_DIR}/web")
  set(work "${PROJECT_BINARY_DIR}/web")
  file(MAKE_DIRECTORY "${work}")

  set(manifests "${from}/package.json" "${from}/package-lock.json" "${from}/.npmrc")
  add_custom_command(OUTPUT "${work}/installed"
    COMMAND "${CMAKE_COMMAND}" -E copy ${manifests} "${work}"
    COMMAND "${LOFTWIRE_NPM}" ci --omit=dev --no-audit --no-fund --loglevel=error
    COMMAND "${CMAKE_COMMAND}" -E touch installed
    DEPENDS ${manifests} WORKING_DIRECTORY "${work}" COMMENT "Installing the page's packages" VERBATIM)

  set(files index.html app.js app.css icon.svg manual.html)
  list(TRANSFORM files APPEND .gz OUTPUT_VARIABLE packed)
  list(APPEND files ${packed})
  list(TRANSFORM files PREPEND "${work}/dist/" OUTPUT_VARIABLE outputs)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${from}/src/*" "${from}/manual/*" "${PROJECT_SOURCE_DIR}/docs/*")
  set(recipes "${from}/build.mjs" "${from}/tsconfig.json")
  add_custom_command(OUTPUT ${outputs}
    COMMAND "${CMAKE_COMMAND}" -E rm -rf src
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${from}/src" src
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${from}/manual" manual
    COMMAND "${CMAKE_COMMAND}" -E copy ${recipes} .
    COMMAND "${LOFTWIRE_NODE}" build.mjs "${work}/dist" "${PROJECT_SOURCE_DIR}/docs"
    DEPENDS "${work}/installed" ${sources} ${recipes} WORKING_DIRECTORY "${work}" COMMENT "Bundling the page" VERBATIM)
  loftwire_embed(${target} web_files "${work}/dist" ${files})
endfunction()
