// The file that the setting ball.profile names.

#include "protocol/json/ball_profile.hpp"

#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

const Registration ball_profile_target("ball_profile", [](std::string_view input) {
  const auto ball = accepted([&] { return protocol::read_ball_profile(input); });
  if (!ball) return;
  require(protocol::read_ball_profile(protocol::exact_ball_profile(*ball)) == *ball, "a profile reads back exactly");
  require_json(protocol::ball_profile_text(*ball));
  require_playable({.ball = std::make_shared<const physics::BallProfile>(*ball)});
});

}  // namespace
}  // namespace loftwire::fuzz
