loftwire_layer(physics SOURCES
  diagnostics.cpp
  recorder.cpp
  simulate.cpp
  trajectory.cpp
  air/air.cpp
  air/flight.cpp
  air/wind.cpp
  contact/ground.cpp
  contact/roll.cpp
  contact/turf.cpp
  maths/hermite.cpp
  terrain/cup.cpp
  terrain/envelope.cpp
  terrain/heightmap.cpp
  terrain/landscape.cpp
  terrain/map_index.cpp
  terrain/shape.cpp
  terrain/terrain.cpp
  terrain/touchdown.cpp
  net/approach.cpp
  net/catch.cpp
  net/cloth.cpp
  net/net.cpp
  net/nets_in_play.cpp
  soft/film.cpp
  soft/shell.cpp
  soft/springs.cpp
  soft/truncated_icosahedron.cpp
  terrain/bunker_floors.cpp
  terrain/obstacles.cpp
  terrain/solid.cpp
  terrain/solid_index.cpp
  contact/solids_in_play.cpp
)

# The timings of the physics were tuned in files of this size, which decides what the compiler inlines.
set_target_properties(loftwire_physics PROPERTIES UNITY_BUILD_BATCH_SIZE 12)

loftwire_optimise_under_tsan(loftwire_physics)

include(../cmake/physics_data.cmake)
loftwire_physics_data(loftwire_physics "${PROJECT_SOURCE_DIR}/config/data")

# Other projects include these as <loftwire/physics/...>, so each is a promise. List only what they need, and what that
# includes. Headers here include each other by relative paths, so that they work wherever they are installed.
include(../cmake/physics_library.cmake)
loftwire_physics_library(loftwire_physics
  ball.hpp
  conditions.hpp
  launch.hpp
  simulate.hpp
  trajectory.hpp
  units.hpp
  air/air.hpp
  air/wind.hpp
  ground/surface.hpp
  maths/integrator.hpp
  maths/vec3.hpp
  net/net.hpp
  soft/film.hpp
  terrain/obstacles.hpp
  terrain/landscape.hpp
  terrain/shape.hpp
  terrain/terrain.hpp
  terrain/terrain_plan.hpp
)

# The batch path is a library of its own, which is not installed, so that other projects need no Highway.
if(golf IN_LIST LOFTWIRE_LAYERS OR LOFTWIRE_TESTS)
  loftwire_layer(batch SOURCES batch/batch.cpp batch/surroundings.cpp)
  target_link_libraries(loftwire_batch PUBLIC loftwire::physics PRIVATE hwy::hwy)
  # Its bits differ between instruction sets anyway.
  target_compile_options(loftwire_batch PRIVATE -ffp-contract=fast -Wno-psabi)
  # Unoptimised, it would be slower than the single path. Optimised under a sanitizer, it takes minutes to compile,
  # except for one instruction set, which is all that TSan needs: they differ only in their arithmetic.
  if(LOFTWIRE_SANITIZERS STREQUAL "thread")
    target_compile_definitions(loftwire_batch PRIVATE HWY_COMPILE_ONLY_STATIC)
  elseif(LOFTWIRE_FUZZ)
    target_compile_options(loftwire_batch PRIVATE -O0)  # clang 14 crashes if it optimises this under the sanitizers.
  elseif(NOT LOFTWIRE_SANITIZERS)
    target_compile_options(loftwire_batch PRIVATE -O2)
  endif()
  loftwire_optimise_under_tsan(loftwire_batch)
endif()
