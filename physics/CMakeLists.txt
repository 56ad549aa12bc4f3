loftwire_layer(physics
  air.cpp
  bounce.cpp
  diagnostics.cpp
  flight.cpp
  ground.cpp
  hermite.cpp
  recorder.cpp
  roll.cpp
  simulate.cpp
  trajectory.cpp
  turf.cpp
  wind.cpp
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
