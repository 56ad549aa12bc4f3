# The targets of dependencies.cmake, for Windows. scripts/lib/windows.sh fills the folder that they are made from, with
# links to Debian's header-only libraries and with Debian's sources of the others.

enable_language(C RC)
set(LOFTWIRE_WINDOWS_SOURCES "${PROJECT_SOURCE_DIR}/build/windows-sources")
set(from "${LOFTWIRE_WINDOWS_SOURCES}")
include_directories(SYSTEM "${from}/include")
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX NOGDI)

# loftwire_header_library(TARGET [DEFINITION...])
function(loftwire_header_library target)
  add_library(${target} INTERFACE IMPORTED)
  target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

# loftwire_source_library(TARGET INCLUDE_FOLDER SOURCE_PATTERN...)
# The library itself is named by the alias's last part.
function(loftwire_source_library target include_folder)
  string(REGEX REPLACE ".*::" "" name ${target})
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
  add_library(${target} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC "${include_folder}")
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

find_package(Threads REQUIRED)
set(ZLIB_USE_STATIC_LIBS ON)
find_package(ZLIB REQUIRED)

loftwire_header_library(nlohmann_json::nlohmann_json)
loftwire_header_library(fmt::fmt FMT_HEADER_ONLY)
loftwire_header_library(spdlog::spdlog FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL)
loftwire_header_library(Eigen3::Eigen)
loftwire_header_library(CLI11::CLI11)
loftwire_header_library(asio::asio ASIO_STANDALONE ASIO_HAS_CO_AWAIT ASIO_HAS_STD_COROUTINE)
target_link_libraries(asio::asio INTERFACE Threads::Threads ws2_32 mswsock)

add_library(loftwire::crypto INTERFACE IMPORTED)
target_link_libraries(loftwire::crypto INTERFACE bcrypt crypt32)

loftwire_source_library(hwy::hwy "${from}/highway"
  "${from}/highway/hwy/aligned_allocator.cc" "${from}/highway/hwy/per_target.cc" "${from}/highway/hwy/targets.cc")
target_compile_definitions(hwy PUBLIC HWY_STATIC_DEFINE)

loftwire_source_library(PNG::PNG "${from}/libpng1.6" "${from}/libpng1.6/png*.c")
target_link_libraries(PNG PRIVATE ZLIB::ZLIB)

loftwire_source_library(qrencode::qrencode "${from}/qrencode" "${from}/qrencode/*.c")
target_compile_definitions(qrencode PRIVATE
  STATIC_IN_RELEASE=static HAVE_STRDUP HAVE_LIBPTHREAD MAJOR_VERSION=4 MINOR_VERSION=1 MICRO_VERSION=1 VERSION="4.1.1")

loftwire_source_library(utf8proc::utf8proc "${from}/utf8proc" "${from}/utf8proc/utf8proc.c")
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

set(expat "${from}/expat/expat/lib")
loftwire_source_library(expat::expat "${expat}" "${expat}/xmlparse.c" "${expat}/xmlrole.c" "${expat}/xmltok.c")
target_compile_definitions(expat PUBLIC XML_STATIC)
target_compile_options(expat PRIVATE -UWIN32_LEAN_AND_MEAN) # It defines this itself.

# libzip generates some of its sources, so its own build is used, with no cipher and no compression but zlib's.
foreach(option ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2
    ENABLE_LZMA ENABLE_ZSTD BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC BUILD_SHARED_LIBS LIBZIP_DO_INSTALL)
  set(${option} OFF CACHE INTERNAL "")
endforeach()
set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
add_subdirectory("${from}/libzip" libzip EXCLUDE_FROM_ALL)
set_target_properties(zip PROPERTIES UNITY_BUILD OFF
  INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "$<TARGET_PROPERTY:zip,INTERFACE_INCLUDE_DIRECTORIES>")
target_compile_options(zip PRIVATE -Wno-incompatible-pointer-types)
add_library(zip::zip ALIAS zip)

loftwire_source_library(llhttp::llhttp /usr/share/include/llhttp /usr/share/llhttp/*.c)

loftwire_source_library(SQLite::SQLite3 "${from}/sqlite3" "${from}/sqlite3/sqlite3.c")
target_compile_definitions(SQLite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION)

if(LOFTWIRE_TESTS)
  set(gtest /usr/src/googletest/googletest)
  set(gmock /usr/src/googletest/googlemock)
  loftwire_source_library(GTest::gmock_main "${gmock}/include"
    "${gtest}/src/gtest-all.cc" "${gmock}/src/gmock-all.cc" "${gmock}/src/gmock_main.cc")
  target_include_directories(gmock_main SYSTEM PUBLIC "${gtest}/include" PRIVATE "${gtest}" "${gmock}")
  target_compile_options(gmock_main PRIVATE -O0)
endif()
