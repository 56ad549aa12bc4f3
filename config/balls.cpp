#include "config/balls.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/embedded.hpp"
#include "config/file.hpp"
#include "formats/json/ball_profile.hpp"

namespace loftwire::config {

const std::vector<Ball>& shipped_balls() {
  static const std::vector<Ball> balls = [] {
    std::vector<Ball> all{physics::default_ball()};
    for (const EmbeddedFile& file : shipped_files()) {
      if (!file.name.starts_with("data/balls/")) continue;
      all.push_back(std::make_shared<physics::BallProfile>(formats::read_ball_profile(file.bytes)));
    }
    return all;
  }();
  return balls;
}

std::vector<Ball> balls_beside(const Ball& ball) {
  std::vector<Ball> balls{ball};
  for (const Ball& shipped : shipped_balls()) {
    if (shipped->name != ball->name) balls.push_back(shipped);
  }
  return balls;
}

Ball shipped_ball(std::string_view name) {
  for (const Ball& ball : shipped_balls()) {
    if (ball->name == name) return ball;
  }
  return nullptr;
}

Ball load_ball(const std::string& name_or_file) {
  constexpr std::size_t max_profile_bytes = std::size_t{64} * 1024;
  if (Ball ball = shipped_ball(name_or_file)) return ball;
  const std::string shown = printable(name_or_file);
  if (std::error_code ignored; !std::filesystem::exists(name_or_file, ignored)) {
    std::vector<std::string_view> names;
    for (const Ball& ball : shipped_balls()) names.emplace_back(ball->name);
    throw InputError(fmt::format("ball.profile takes one of {}, or a file, not \"{}\"", fmt::join(names, ", "), shown));
  }
  return within("ball.profile: " + shown, [&] {
    const std::string text = read_file(name_or_file, max_profile_bytes);
    return std::make_shared<const physics::BallProfile>(formats::read_ball_profile(text));
  });
}

}  // namespace loftwire::config
