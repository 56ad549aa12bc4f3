#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "analysis/answers/putt_read.hpp"
#include "analysis/answers/repertoire.hpp"
#include "analysis/batch_simulator.hpp"
#include "golf/round/round.hpp"

namespace loftwire::analysis {

enum class Finish { green, fairway, rough, sand, water, out_of_bounds };
inline constexpr std::array<std::string_view, 6> finish_names{"green", "fairway", "rough",
                                                              "sand",  "water",   "out_of_bounds"};

struct CloudPoint {
  physics::Point rest;
  Finish finish;
};

/// One club, at its best aim.
struct Choice {
  AnsweredClub club;
  double speed_share = 1;  ///< Of each of its launches. Below 1 for a part swing.
  double aim_deg = 0;      ///< A bearing.
  double strokes = 0;      ///< Expected, to hole out, with this one.
  double total_m = 0;      ///< The median.
  std::array<double, finish_names.size()> odds{};
  std::vector<CloudPoint> cloud;  ///< One for each of its launches.
  bool chip_out = false;          ///< A low shot back into play, from behind trees.
};

struct Advice {
  std::vector<Choice> choices;  ///< The best first.
  std::size_t flights = 0;
  std::optional<PuttRead> putt;  ///< Only on the green.
};

/// Plays every launch of each club that could serve, at nine aims, from the turn's lie. There must be a turn.
/// Behind trees it also tries chipping out. On the green it reads the putt instead.
Advice advise(const golf::Round& round, const Repertoire& repertoire, const physics::Conditions& conditions,
              const BatchSimulator& simulator);

}  // namespace loftwire::analysis
