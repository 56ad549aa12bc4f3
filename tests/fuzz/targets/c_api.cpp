#include <array>
#include <cmath>
#include <cstring>

#include "bindings/c/loftwire.h"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

/// Deals out the input as numbers. Most are within the range that is asked for, so that most calls get past the checks.
class CallArguments {
 public:
  explicit CallArguments(std::string_view input) : rest_(input) {}

  template <typename Value>
  Value raw() {
    Value value{};
    const std::size_t count = std::min(sizeof value, rest_.size());
    if (count > 0) std::memcpy(&value, rest_.data(), count);
    rest_.remove_prefix(count);
    return value;
  }

  double number(double min, double max) {
    const auto share = raw<std::uint8_t>();
    return share == 255 ? raw<double>() : std::lerp(min, max, share / 254.0);
  }

  std::int32_t choice(int count) {
    const auto byte = raw<std::uint8_t>();
    return byte == 255 ? raw<std::int32_t>() : byte % count;
  }

  lw_vec3 vector(double reach) { return {number(-reach, reach), number(-reach, reach), number(-reach, reach)}; }

 private:
  std::string_view rest_;
};

/// A slope with waves, terraces and stripes of two surfaces.
struct MadeUpGround {
  double slope, wave_m, per_m, terrace_m, stripes_per_m;
  std::array<std::int32_t, 2> surfaces;
};

double made_up_height(void* context, double x, double z) {
  const auto& ground = *static_cast<const MadeUpGround*>(context);
  return ground.slope * x + ground.wave_m * std::sin(ground.per_m * x) * std::cos(ground.per_m * z) +
         ground.terrace_m * std::floor(z / 7 + x / 40);
}

std::int32_t made_up_surface(void* context, double x, double z) {
  const auto& ground = *static_cast<const MadeUpGround*>(context);
  return ground.surfaces.at(std::sin(ground.stripes_per_m * (x + z)) > 0 ? 1 : 0);
}

bool succeeded(lw_result result) {
  if (result != LW_OK) require_reason(lw_last_error());
  return result == LW_OK;
}

void require_sound_path(lw_path* path, double time_s) {
  lw_outcome outcome = lw_default_outcome();
  lw_ball ball = lw_default_ball();
  lw_event event = lw_default_event();
  require(lw_path_outcome(path, &outcome) == LW_OK &&
              std::isfinite(outcome.total_m + outcome.apex_m + outcome.rest.y + outcome.land_deg),
          "an outcome is finite");
  require(!succeeded(lw_path_sample(path, time_s, &ball)) ||
              std::isfinite(ball.position.x + ball.position.y + ball.velocity.y),
          "a sample is finite");
  require(lw_path_event(path, lw_path_event_count(path) - 1, &event) == LW_OK && event.kind >= LW_EVENT_REST,
          "a path ends");
  lw_path_destroy(path);
}

const Registration c_api_target("c_api", [](std::string_view input) {
  CallArguments from(input);
  const lw_launch launch{sizeof launch,        from.number(0, 111),    from.number(-30, 90),
                         from.number(-90, 90), from.number(0, 20'000), from.number(-180, 180)};
  const lw_conditions conditions{
      sizeof conditions,       from.choice(12),     from.choice(3),         from.choice(100),   from.number(-40, 60),
      from.number(-500, 6000), from.number(0, 100), from.number(400, 1100), from.number(0, 45), from.number(-360, 360),
      from.number(0, 0.5),     from.number(0, 50),  from.number(4, 18),     from.number(0, 3),  from.number(0, 3),
      from.number(0, 500),     from.number(0, 500), from.number(-360, 360)};
  const lw_ball ball{sizeof ball, 0, from.number(0, 200), from.vector(300), from.vector(80), from.vector(25'000)};
  MadeUpGround ground{from.number(0, 2),  from.number(0, 10), from.number(0, 10),
                      from.number(0, 20), from.number(0, 50), {from.choice(12), from.choice(12)}};
  const std::array cups{from.number(0, 10), from.number(0, 1)};
  const lw_world_def def{sizeof def, 1, from.number(0.05, 10), made_up_height, made_up_surface, &ground, cups.data()};
  lw_world* world = nullptr;
  if (from.choice(4) != 0) succeeded(lw_world_create(&def, &world));

  lw_path* path = nullptr;
  if (succeeded(lw_path_create(&launch, &conditions, world, &path))) require_sound_path(path, from.number(0, 20));
  if (succeeded(lw_path_create_from(&ball, &conditions, world, &path))) require_sound_path(path, from.number(0, 20));
  lw_world_destroy(world);
});

}  // namespace

}  // namespace loftwire::fuzz
