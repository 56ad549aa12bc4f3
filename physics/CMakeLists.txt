loftwire_layer(physics
  diagnostics.cpp
  recorder.cpp
  simulate.cpp
  trajectory.cpp
  air/air.cpp
  air/flight.cpp
  air/wind.cpp
  ground/bounce.cpp
  ground/ground.cpp
  ground/roll.cpp
  ground/turf.cpp
  maths/hermite.cpp
  terrain/cup.cpp
  terrain/heightmap.cpp
  terrain/landscape.cpp
  terrain/shape.cpp
  terrain/terrain.cpp
  terrain/touchdown.cpp
)

include(../cmake/physics_data.cmake)
loftwire_physics_data(loftwire_physics
  "${PROJECT_SOURCE_DIR}/config/data/balls/premium.json" "${PROJECT_SOURCE_DIR}/config/data/surfaces.json")
