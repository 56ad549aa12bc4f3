# loftwire_physics_library(TARGET HEADER...) readies the physics for other projects, and names its public headers.
# packaging/ installs those that the target's property LOFTWIRE_PUBLIC_HEADERS lists.

function(loftwire_physics_library target)
  set_target_properties(${target} PROPERTIES EXPORT_NAME physics LOFTWIRE_PUBLIC_HEADERS "${ARGN}")

  # Game engines load it inside a shared library. Calls within it must still be inlined.
  if(NOT LOFTWIRE_CHECKED)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  endif()

  # A project that builds this one gets the same headers, by the same names, as one that finds it installed.
  if(NOT PROJECT_IS_TOP_LEVEL)
    set(root "${CMAKE_CURRENT_BINARY_DIR}/include")
    foreach(header IN LISTS ARGN)
      file(CONFIGURE OUTPUT "${root}/loftwire/physics/${header}"
        CONTENT "#include \"@CMAKE_CURRENT_SOURCE_DIR@/@header@\"\n" @ONLY)
    endforeach()
    target_include_directories(${target} SYSTEM INTERFACE "${root}")
  endif()
endfunction()
