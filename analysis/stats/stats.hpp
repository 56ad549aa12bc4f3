#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/stats/shot_figures.hpp"

namespace loftwire::analysis {

/// The figures of some shots with one club.
struct Spreads {
  Spread carry_m;
  Spread total_m;
  Spread offline_m;  ///< At the first touch.
  Spread speed_mps;  ///< Of the ball.
};

/// Of a figure that only some shots have.
struct CountedSpread {
  std::size_t count = 0;
  Spread spread;
};

struct Dispersion {
  Ellipse carry;
  Ellipse total;
};

/// The step down in median carry to the next shorter club.
struct Gap {
  double size_m = 0;
  std::string_view flag;  ///< "small" under 7 yd, "large" over 20 yd, and otherwise empty.
};

/// A club's median carry in one session.
struct TrendPoint {
  std::int64_t session = 0;
  std::chrono::system_clock::time_point time;  ///< The session's start.
  std::size_t count = 0;
  double carry_m = 0;
};

struct ClubStats {
  std::optional<golf::Club> club;
  std::size_t count = 0;    ///< The shots in the figures.
  std::size_t mishits = 0;  ///< Among those not excluded, whether or not they are left out.
  std::size_t excluded = 0;
  std::optional<Spreads> spreads;     ///< Unset if `count` is 0.
  std::optional<Gap> gap;             ///< Unset for the shortest club, the putter and no club.
  std::optional<Dispersion> ellipse;  ///< From five shots up.
  std::vector<TrendPoint> trend;      ///< Oldest first.
  std::string club_label;
  std::array<std::optional<CountedSpread>, flight_figure_names.size()> flight;
  std::array<std::optional<CountedSpread>, club_figure_names.size()> measured;
  std::array<std::optional<CountedSpread>, club_figure_names.size()> estimated;
};

struct SessionClub {
  std::optional<golf::Club> club;
  std::size_t count = 0;
  Spreads spreads;
  std::string club_label;
};

struct SessionStats {
  std::int64_t session = 0;
  std::string player;
  std::string bay;
  std::chrono::system_clock::time_point start;
  std::chrono::system_clock::time_point end;
  std::size_t count = 0;           ///< The shots in the figures.
  std::vector<SessionClub> clubs;  ///< Those with such shots, longest median carry first.
  std::size_t shots = 0;           ///< In the figures or not.
};

/// Where a shot ends in calm standard air.
struct PlottedShot {
  golf::ShotId id = 0;
  std::optional<golf::Club> club;
  std::int64_t session = 0;
  Spot carry;
  Spot total;
  bool mishit = false;
  bool excluded = false;
  std::string club_label;
  std::optional<Uncounted> left_out;
  golf::Hand hand = golf::Hand::right;
  std::optional<golf::FaceAndPath> face_and_path;
  std::optional<double> impact_across;  ///< Where it met the face, in the monitor's own unit.
  std::optional<double> impact_up;
};

struct Stats {
  bool truncated = false;   ///< For the caller to set, if older shots matched than it passed in.
  std::size_t damaged = 0;  ///< The caller sets this to the number of stored shots that it could not read.
  Counting counting;
  std::vector<ClubStats> clubs;        ///< Longest median carry first, then those with no figures.
  std::vector<SessionStats> sessions;  ///< Newest first.
  std::vector<PlottedShot> shots;      ///< Every shot passed in, in the same order.
};

/// Flies each shot again with its own ball, in calm standard air on level fairway (a putt on a green), and sums them
/// up by club, which is a kind and a label. Likely mishits (see MishitRule) are marked.
Stats compute_stats(std::span<const StatShot> newest_first, const CountingRule& rule = {});

}  // namespace loftwire::analysis
