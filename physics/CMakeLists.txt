loftwire_layer(physics
  diagnostics.cpp
  recorder.cpp
  simulate.cpp
  trajectory.cpp
  air/air.cpp
  air/flight.cpp
  air/wind.cpp
  ground/ground.cpp
  ground/roll.cpp
  ground/turf.cpp
  maths/hermite.cpp
  terrain/cup.cpp
  terrain/envelope.cpp
  terrain/heightmap.cpp
  terrain/landscape.cpp
  terrain/map_index.cpp
  terrain/shape.cpp
  terrain/terrain.cpp
  terrain/touchdown.cpp
)

include(../cmake/physics_data.cmake)
loftwire_physics_data(loftwire_physics
  "${PROJECT_SOURCE_DIR}/config/data/balls/premium.json" "${PROJECT_SOURCE_DIR}/config/data/surfaces.json")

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
  terrain/landscape.hpp
  terrain/shape.hpp
  terrain/terrain.hpp
  terrain/terrain_plan.hpp
)
