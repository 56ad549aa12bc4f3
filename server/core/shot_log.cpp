#include "server/core/shot_log.hpp"

#include <spdlog/spdlog.h>

#include "physics/units.hpp"
#include "server/platform/log.hpp"

namespace loftwire::server {

void log_flight(const Flight& flight) {
  using physics::units::mph;
  using physics::units::yard;
  const golf::Shot& shot = flight.shot;
  const physics::Launch& launch = shot.strike.launch;
  const physics::Outcome& outcome = flight.trajectory.outcome();
  shot_log().info("bay {} shot {}: {:.1f} mph, {:.1f}° up, {:.0f} rpm: carry {:.1f} yd, total {:.1f} yd, {:.1f} yd {}",
                  shot.bay, shot.id, launch.speed_mps / mph, launch.vla_deg, launch.spin_rpm, outcome.carry_m / yard,
                  outcome.total_m / yard, std::abs(outcome.offline_m) / yard, outcome.offline_m < 0 ? "left" : "right");
  for (const physics::Event& event : flight.trajectory.events()) {
    if (event.kind != physics::EventKind::bounce) continue;
    spdlog::debug("bay {} shot {}: bounce at {:.2f} s, x {:.2f} m, z {:.2f} m", shot.bay, shot.id, event.t, event.pos.x,
                  event.pos.z);
  }
}

}  // namespace loftwire::server
