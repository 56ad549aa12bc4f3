// The file that the setting ball.profile names.

#include "formats/json/ball_profile.hpp"

#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

const Registration ball_profile_target("ball_profile", [](std::string_view input) {
  const auto ball = accepted([&] { return formats::read_ball_profile(input); });
  if (!ball) return;
  require(formats::read_ball_profile(formats::exact_ball_profile(*ball)) == *ball, "a profile reads back exactly");
  require_json(formats::ball_profile_text(*ball));
  require_playable({.ball = std::make_shared<const physics::BallProfile>(*ball)});
});

}  // namespace
}  // namespace loftwire::fuzz
