# Builds the icon, the version, the manifest and the licences into loftwire.exe. cli/ includes this.

set(here "${CMAKE_CURRENT_LIST_DIR}")
set(made "${PROJECT_BINARY_DIR}/resources")
file(MAKE_DIRECTORY "${made}")

set(drawing "${PROJECT_SOURCE_DIR}/web/src/icon.svg")
set(draw_each_size "")
foreach(size 16 20 24 32 48 64 256)
  list(APPEND draw_each_size COMMAND rsvg-convert --width ${size} --height ${size} --output ${size}.png "${drawing}")
endforeach()
add_custom_command(OUTPUT "${made}/loftwire.ico" ${draw_each_size}
  COMMAND icotool --create --output loftwire.ico 16.png 20.png 24.png 32.png 48.png 64.png --raw 256.png
  DEPENDS "${drawing}" WORKING_DIRECTORY "${made}" COMMENT "Drawing the icon" VERBATIM)

configure_file("${here}/loftwire.rc" "${made}/loftwire.rc" @ONLY)
target_sources(loftwire PRIVATE "${made}/loftwire.rc")
set_source_files_properties("${made}/loftwire.rc" PROPERTIES
  OBJECT_DEPENDS "${made}/loftwire.ico;${here}/loftwire.manifest")

file(READ "${PROJECT_SOURCE_DIR}/LICENSE" licences)
string(APPEND licences "
This program also contains the libraries below, whose notices are Debian's. The page's own libraries and its font have
their licences at the end of the files /app.js and /app.css, which the program serves.

libqrencode is under the GNU Lesser General Public License. To use another version of it, put that in
build/windows-sources/qrencode of Loftwire's source, and run scripts/package windows.
")
set(notices "")
foreach(package libasio-dev libcli11-dev libeigen3-dev libexpat1-dev libfmt-dev libhwy-dev libpng-dev libqrencode-dev
    libspdlog-dev libsqlite3-dev libz-mingw-w64-dev libzip-dev mingw-w64-common gcc-mingw-w64-base nlohmann-json3-dev
    libutf8proc-dev node-llhttp)
  list(APPEND notices "doc/${package}/copyright")
endforeach()
# Debian's notices only refer to these.
foreach(licence Apache-2.0 GPL-3 LGPL-2.1 MPL-2.0)
  list(APPEND notices "common-licenses/${licence}")
endforeach()
foreach(notice IN LISTS notices)
  file(READ "/usr/share/${notice}" text)
  string(REGEX REPLACE "^[^/]+/([^/]+).*" "\\1" name "${notice}")
  string(APPEND licences "\n======== ${name} ========\n\n${text}")
endforeach()
file(WRITE "${made}/licences.new" "${licences}")
file(COPY_FILE "${made}/licences.new" "${made}/LICENCES.txt" ONLY_IF_DIFFERENT)
loftwire_embed(loftwire licence_files "${made}" LICENCES.txt)
