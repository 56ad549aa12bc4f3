# Builds and runs examples/physics as an outside project would, with the library `installed` or `fetched`.
cmake_minimum_required(VERSION 3.22)

function(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE "${WORK}")
if(WAY STREQUAL "installed")
  # Moved after installing, since a package must not remember where it was put.
  run("${CMAKE_COMMAND}" --install "${BUILD}" --component physics --prefix "${WORK}/first")
  file(RENAME "${WORK}/first" "${WORK}/moved")
  set(options "-DCMAKE_PREFIX_PATH=${WORK}/moved")
else()
  set(options "-DLOFTWIRE_REPOSITORY=${SOURCE}" "-DFETCHCONTENT_SOURCE_DIR_LOFTWIRE=${SOURCE}")
endif()

run("${CMAKE_COMMAND}" -S "${SOURCE}/examples/physics" -B "${WORK}/build" -G "${GENERATOR}" ${options}
  "-DCMAKE_CXX_COMPILER=${COMPILER}" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
  "-DCMAKE_PROJECT_drive_INCLUDE=${CMAKE_CURRENT_LIST_DIR}/inspect.cmake")
run("${CMAKE_COMMAND}" --build "${WORK}/build")

# A tour player's drive carries about 275 yd and runs on, less far in the rough.
execute_process(COMMAND "${WORK}/build/drive" OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "Carry ([0-9.]+) yd, total ([0-9.]+) yd.*stops at ([0-9.]+) yd" matched "${printed}")
if(NOT (CMAKE_MATCH_1 GREATER 265 AND CMAKE_MATCH_1 LESS 285
    AND CMAKE_MATCH_3 GREATER CMAKE_MATCH_1 AND CMAKE_MATCH_2 GREATER CMAKE_MATCH_3))
  message(FATAL_ERROR "That is no drive: ${printed}")
endif()

run("${CMAKE_COMMAND}" --install "${WORK}/build" --prefix "${WORK}/parent")
if(EXISTS "${WORK}/parent")
  message(FATAL_ERROR "Loftwire added install rules to the project that uses it")
endif()

file(STRINGS "${WORK}/build/CMakeCache.txt" sought
  REGEX "^(LOFTWIRE_(CCACHE|NODE)|ASIO_|CPACK_|CMAKE_C_COMPILER:|CMAKE_CXX_COMPILER_LAUNCHER|Eigen3_|fmt_)")
if(sought)
  message(FATAL_ERROR "Loftwire looked for more than the physics needs: ${sought}")
endif()
