#include "physics/batch/surroundings.hpp"

#include <limits>

#include "physics/terrain/bunker_floors.hpp"
#include "physics/terrain/solid_index.hpp"

namespace loftwire::physics {

void Surroundings::survey(const Bounds& box, Known& known) const {
  constexpr double margin_m = 2.5;  // A wider patch lasts longer, and is less often plain.
  constexpr double endless = std::numeric_limits<double>::infinity();
  const Terrain& terrain = landscape_.terrain();
  known.surveyed = grown(box, margin_m);
  Patch& patch = known.patch;
  patch.has_solid = false;
  patch.slope = terrain.undug_envelope(known.surveyed).slope;
  patch.has_bunker = terrain.bunkers() != nullptr && terrain.bunkers()->meets(known.surveyed);
  if (const SolidIndex* solids = landscape_.solids()) {
    const auto [low, high] = grown(known.surveyed, ball_radius_m_);
    solids->each_in({{low.x, -endless, low.z}, {high.x, endless, high.z}},
                    [&](const Solid& /*solid*/) { patch.has_solid = true; });
  }
}

}  // namespace loftwire::physics
