# Libraries from the system, by the layer that first needs them. scripts/lib/packages.sh names their Debian packages.

# loftwire_find_library(NAME HEADER) makes the target NAME::NAME for a C library that ships no CMake package everywhere.
function(loftwire_find_library name header)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  add_library(${name}::${name} INTERFACE IMPORTED)
  target_include_directories(${name}::${name} INTERFACE "${${name}_INCLUDE_DIR}")
  target_link_libraries(${name}::${name} INTERFACE "${${name}_LIBRARY}")
endfunction()

# The batch path needs it, and that is built for the game and for the tests.
if(golf IN_LIST LOFTWIRE_LAYERS OR LOFTWIRE_TESTS)
  find_package(hwy 1.0 REQUIRED)
endif()

if(base IN_LIST LOFTWIRE_LAYERS)
  find_package(nlohmann_json 3.10 REQUIRED)
  find_package(fmt REQUIRED)
  loftwire_find_library(utf8proc utf8proc.h)
endif()

if(analysis IN_LIST LOFTWIRE_LAYERS)
  find_package(Eigen3 3.4 REQUIRED NO_MODULE)
endif()

if(formats IN_LIST LOFTWIRE_LAYERS)
  find_package(PNG 1.6 REQUIRED)
  find_package(OpenSSL REQUIRED COMPONENTS Crypto)
  add_library(loftwire::crypto ALIAS OpenSSL::Crypto)
  loftwire_find_library(qrencode qrencode.h)
  # libzip's own CMake package fails on Debian unless its programs are installed too.
  loftwire_find_library(zip zip.h)
  loftwire_find_library(expat expat.h)
endif()

if(protocol IN_LIST LOFTWIRE_LAYERS)
  # Debian 12 and Ubuntu 24.04 have no llhttp library, but ship its C sources.
  find_library(llhttp_LIBRARY llhttp)
  if(llhttp_LIBRARY)
    loftwire_find_library(llhttp llhttp.h)
  else()
    enable_language(C)
    find_path(llhttp_SOURCES llhttp.c PATHS /usr/share/llhttp REQUIRED)
    find_path(llhttp_INCLUDE_DIR llhttp.h PATHS /usr/share/include/llhttp REQUIRED)
    add_library(llhttp STATIC "${llhttp_SOURCES}/api.c" "${llhttp_SOURCES}/http.c" "${llhttp_SOURCES}/llhttp.c")
    target_include_directories(llhttp SYSTEM PUBLIC "${llhttp_INCLUDE_DIR}")
    set_target_properties(llhttp PROPERTIES UNITY_BUILD OFF)
    add_library(llhttp::llhttp ALIAS llhttp)
  endif()
endif()

if(server IN_LIST LOFTWIRE_LAYERS)
  find_package(Threads REQUIRED)
  find_package(spdlog REQUIRED)
  find_package(SQLite3 3.31 REQUIRED)

  # Standalone Asio ships no CMake package.
  find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)
  add_library(asio::asio INTERFACE IMPORTED)
  target_include_directories(asio::asio INTERFACE "${ASIO_INCLUDE_DIR}")
  # Asio 1.22 does not detect clang's coroutines, which clang-tidy needs.
  target_compile_definitions(asio::asio INTERFACE ASIO_STANDALONE ASIO_HAS_CO_AWAIT ASIO_HAS_STD_COROUTINE)
  target_link_libraries(asio::asio INTERFACE Threads::Threads)
endif()

if(cli IN_LIST LOFTWIRE_LAYERS)
  find_package(CLI11 REQUIRED)
endif()

if(LOFTWIRE_TESTS)
  find_package(Threads REQUIRED)
  if(NOT LOFTWIRE_FUZZ)
    find_package(GTest REQUIRED)
    find_package(rapidcheck REQUIRED)
  endif()
endif()
