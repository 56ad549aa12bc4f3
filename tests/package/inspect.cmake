# Joins the example's project, and looks at what it was given once its own CMakeLists.txt has been read.

function(inspect_loftwire)
  foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_COMPILE_DEFINITIONS INTERFACE_LINK_OPTIONS)
    get_target_property(flags loftwire::physics ${property})
    if(flags)
      message(FATAL_ERROR "loftwire::physics passes on flags: ${flags}")
    endif()
  endforeach()

  get_target_property(root loftwire::physics INTERFACE_INCLUDE_DIRECTORIES)
  file(GLOB_RECURSE headers RELATIVE "${root}" "${root}/*")
  if(NOT loftwire/physics/simulate.hpp IN_LIST headers)
    message(FATAL_ERROR "The include path should be one folder of public headers, but is ${root}")
  endif()

  # Every public header compiles from what is published, and the library links into a shared one.
  list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
  file(WRITE "${CMAKE_BINARY_DIR}/plugin.cpp" ${headers}
    "double carry() { return loftwire::physics::outcome_of({.speed_mps = 50}, {}).carry_m; }\n")
  add_library(plugin SHARED "${CMAKE_BINARY_DIR}/plugin.cpp")
  target_link_libraries(plugin PRIVATE loftwire::physics)
endfunction()

cmake_language(DEFER CALL inspect_loftwire)
