# The C API. The tests link it statically, and scripts/package builds the shared library with LOFTWIRE_C_LIBRARY.
add_library(loftwire_c OBJECT callback_ground.cpp checks.cpp loftwire.cpp)
loftwire_compile_options(loftwire_c)
loftwire_expose_folder(loftwire_c)
target_link_libraries(loftwire_c PUBLIC loftwire::physics)
target_compile_definitions(loftwire_c PRIVATE LOFTWIRE_EXPORTING LOFTWIRE_VERSION="${PROJECT_VERSION}")
set_target_properties(loftwire_c PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)

if(LOFTWIRE_C_LIBRARY AND EMSCRIPTEN)
  add_subdirectory(../js js)
elseif(LOFTWIRE_C_LIBRARY)
  # It carries its own C++ runtime, and exports nothing but the API, so that it can share a process with any other.
  add_library(loftwire_shared SHARED)
  target_link_libraries(loftwire_shared PRIVATE loftwire_c)
  target_link_options(loftwire_shared PRIVATE -s -static-libstdc++ -static-libgcc -Wl,--gc-sections)
  set_target_properties(loftwire_shared PROPERTIES OUTPUT_NAME loftwire LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}"
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}" ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  if(WIN32)
    set_target_properties(loftwire_shared PROPERTIES PREFIX "")
    target_link_options(loftwire_shared PRIVATE -static)
  else()
    target_link_options(loftwire_shared PRIVATE "-Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
  endif()
endif()
