// Hits a drive onto two surfaces, and prints its numbers and where the ball is after three seconds.

#include <cstdio>

#include <loftwire/physics/simulate.hpp>
#include <loftwire/physics/units.hpp>

int main() {
  namespace physics = loftwire::physics;
  using physics::units::mph;
  using physics::units::yard;

  const physics::Launch drive{.speed_mps = 167 * mph, .vla_deg = 10.9, .spin_rpm = 2686};
  const physics::Trajectory shot = physics::simulate(drive, {});
  std::printf("Carry %.1f yd, total %.1f yd\n", shot.outcome().carry_m / yard, shot.outcome().total_m / yard);

  const physics::Vec3 ball = shot.at(3).pos;
  std::printf("After 3 s it is %.1f m out and %.1f m up\n", ball.x, ball.y);

  physics::Conditions rough;
  rough.surface = physics::Surface::rough;
  std::printf("In the rough it stops at %.1f yd\n", physics::outcome_of(drive, rough).total_m / yard);
}
