# loftwire_physics_data(TARGET DATA) turns the default ball's profile and the surface catalogues of the folder DATA into
# the definitions of default_ball(), shipped_surfaces() and their version 1 forms, so that the physics library flies a
# real ball without reading JSON.
# Each key becomes an assignment to the member of that name, so the compiler refuses a key that does not exist.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(loftwire_physics_data target data)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/generated/physics_data.cpp")
    add_custom_command(OUTPUT "${output}"
      COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DDATA=${data}"
        -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS "${data}/balls/premium.json" "${data}/surfaces.json" "${data}/surfaces-1.json"
        "${data}/premium-1.json" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      COMMENT "Compiling in the default ball and the surfaces" VERBATIM)
    target_sources(${target} PRIVATE "${output}")
    set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endfunction()
  return()
endif()

cmake_minimum_required(VERSION 3.22)

# Appends to `code` a C++ assignment for each value in the JSON object or array, which the C++ `lvalue` mirrors.
function(append_assignments lvalue json)
  string(JSON container TYPE "${json}")
  string(JSON count LENGTH "${json}")
  math(EXPR last "${count} - 1")
  foreach(index RANGE ${last})
    set(key ${index})
    set(member "${lvalue}.at(${index})")
    if(container STREQUAL "OBJECT")
      string(JSON key MEMBER "${json}" ${index})
      set(member "${lvalue}.${key}")
    endif()
    string(JSON type TYPE "${json}" ${key})
    string(JSON value GET "${json}" ${key})
    if(type MATCHES "OBJECT|ARRAY")
      append_assignments("${member}" "${value}")
      continue()
    elseif(type STREQUAL "STRING")
      set(value "\"${value}\"")
    elseif(type STREQUAL "BOOLEAN")
      string(REPLACE "ON" "true" value "${value}")
      string(REPLACE "OFF" "false" value "${value}")
    endif()
    string(APPEND code "    ${member} = ${value};\n")
  endforeach()
  set(code "${code}" PARENT_SCOPE)
endfunction()

# Sets `result` to the assignments for a data file, leaving out the keys that follow its name.
function(read_assignments result lvalue file)
  file(READ "${file}" json)
  foreach(key IN LISTS ARGN)
    string(JSON json REMOVE "${json}" ${key})
  endforeach()
  set(code "")
  append_assignments("${lvalue}" "${json}")
  set(${result} "${code}" PARENT_SCOPE)
endfunction()

read_assignments(ball_code ball "${DATA}/balls/premium.json" version)
read_assignments(version_1_ball_code ball "${DATA}/premium-1.json" version)

# Sets `result` to the definition of a function that returns the catalogue in a file.
function(catalogue_function result name file)
  read_assignments(code catalogue "${file}" version description)
  string(REGEX REPLACE "catalogue\\.surfaces\\.([a-z_]+)" "catalogue[Surface::\\1]" code "${code}")
  set(${result} "const SurfaceCatalogue& ${name}() {
  static constexpr auto whole = [] {
    SurfaceCatalogue catalogue;
${code}    return catalogue;
  }();
  return whole;
}" PARENT_SCOPE)
endfunction()

catalogue_function(shipped_code shipped_surfaces "${DATA}/surfaces.json")
catalogue_function(version_1_code version_1_surfaces "${DATA}/surfaces-1.json")

file(WRITE "${OUTPUT}" "#include \"physics/ball.hpp\"
#include \"physics/ground/surface.hpp\"

namespace loftwire::physics {

std::shared_ptr<const BallProfile> default_ball() {
  static const auto shared = [] {
    BallProfile ball;
${ball_code}    return std::make_shared<const BallProfile>(ball);
  }();
  return shared;
}

std::shared_ptr<const BallProfile> version_1_default_ball() {
  static const auto shared = [] {
    BallProfile ball;
    ball.surfaces = &version_1_surfaces();
${version_1_ball_code}    return std::make_shared<const BallProfile>(ball);
  }();
  return shared;
}

${shipped_code}

${version_1_code}

}  // namespace loftwire::physics
")
