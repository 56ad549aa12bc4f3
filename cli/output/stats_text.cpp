#include "cli/output/stats_text.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

#include <fmt/core.h>

#include "base/number.hpp"
#include "base/text.hpp"
#include "base/timestamp.hpp"
#include "formats/shotfile/csv.hpp"
#include "physics/units.hpp"

namespace loftwire::cli {
namespace {

constexpr std::size_t sessions_shown = 5;
constexpr std::size_t trend_points_shown = 8;

std::string in_yards(double metres, int decimals = 1) { return fixed(metres / physics::units::yard, decimals); }

std::string_view club_code(std::optional<golf::Club> club) { return club ? golf::code(*club) : "none"; }

/// A label ends its line, so that a long one moves no column.
std::string label_and_line_end(const std::string& label) {
  return label.empty() ? "\n" : fmt::format("  ({})\n", printable(label));
}

std::string shots_phrase(std::size_t count) { return count_text(count, "shot"); }

std::string mean_and_sd(const analysis::Spread& spread, double unit = physics::units::yard) {
  return fmt::format("{} ± {:>4}", fixed(spread.mean / unit, 1), fixed(spread.sd / unit, 1));
}

std::string gapping_row(const analysis::ClubStats& club) {
  std::string row = fmt::format("{:<4}  {:>5}  {:>7}", club_code(club.club), club.count, club.mishits);
  if (club.spreads) {
    const analysis::Spread& carry = club.spreads->carry_m;
    row += fmt::format("  {:>6}  {:>11}  {:>6}  {:>13}", in_yards(carry.median),
                       in_yards(carry.q1, 0) + "-" + in_yards(carry.q3, 0), in_yards(club.spreads->total_m.median),
                       mean_and_sd(club.spreads->offline_m));
  }
  if (club.gap) {
    row += fmt::format("  {:>5}", in_yards(club.gap->size_m));
    if (!club.gap->flag.empty()) row += fmt::format(" {}", club.gap->flag);
  }
  return row + label_and_line_end(club.club_label);
}

/// How to read the table, and what is not in it.
std::string gapping_notes(const analysis::Stats& stats) {
  std::size_t mishits = 0;
  std::size_t excluded = 0;
  for (const analysis::ClubStats& club : stats.clubs) {
    mishits += club.mishits;
    excluded += club.excluded;
  }
  std::string text = "Carry and total are medians. Offline is the mean ± standard deviation; right is positive.\n";
  text += stats.counting.rule.text() + '\n';
  const std::size_t left_out = std::reduce(stats.counting.left_out.begin(), stats.counting.left_out.end());
  if (left_out > 0) text += fmt::format("Not counted: {}. --include counts them.\n", shots_phrase(left_out));
  if (mishits > 0) {
    text += fmt::format("Likely mishits: {}, {} the figures.\n", shots_phrase(mishits),
                        stats.counting.rule.leave_out_mishits ? "left out of" : "kept in");
  }
  if (excluded > 0) text += fmt::format("Excluded: {}.\n", shots_phrase(excluded));
  if (stats.damaged > 0) text += fmt::format("Left out as damaged: {}.\n", shots_phrase(stats.damaged));
  if (stats.truncated) text += fmt::format("Only the latest {} were read.\n", shots_phrase(stats.shots.size()));
  return text;
}

std::string gapping_section(const analysis::Stats& stats) {
  std::string text = "Gapping, in yards, in calm standard air\n";
  text += "Club  Shots  Mishits   Carry  Middle half   Total        Offline    Gap\n";
  for (const analysis::ClubStats& club : stats.clubs) text += gapping_row(club);
  return text + gapping_notes(stats);
}

/// A median that was measured, or else one that was estimated, marked with a tilde.
std::string median_cell(const std::optional<analysis::CountedSpread>& measured,
                        const std::optional<analysis::CountedSpread>& estimated, int decimals, double unit = 1) {
  if (measured) return fixed(measured->spread.median / unit, decimals);
  return estimated ? "~" + fixed(estimated->spread.median / unit, decimals) : "-";
}

std::string club_section(std::span<const analysis::ClubStats> clubs) {
  constexpr const char* layout = "{:<4}  {:>8}  {:>8}  {:>7}  {:>9}  {:>8}  {:>5}  {:>6}  {:>6}  {:>8}";
  std::string text = "Flight and club: medians. A ~ marks an estimate from the ball; right and up are positive\n";
  text += "Club  Launch °  Spin rpm  Apex ft  Descent °  Club mph  Smash  Path °  Face °  Attack °\n";
  for (const analysis::ClubStats& club : clubs) {
    const auto& [launch, spin, apex, descent] = club.flight;
    const auto& [speed, path, face, face_to_path, smash, attack] = club.measured;
    const auto& [rough_speed, rough_path, rough_face, rough_face_to_path, no_smash, no_attack] = club.estimated;
    if (!launch) continue;
    text += fmt::format(layout, club_code(club.club), median_cell(launch, {}, 1), median_cell(spin, {}, 0),
                        median_cell(apex, {}, 0, physics::units::foot), median_cell(descent, {}, 1),
                        median_cell(speed, rough_speed, 1, physics::units::mph), median_cell(smash, {}, 2),
                        median_cell(path, rough_path, 1), median_cell(face, rough_face, 1), median_cell(attack, {}, 1));
    text += label_and_line_end(club.club_label);
  }
  return text;
}

std::string session_heading(const analysis::SessionStats& session) {
  const std::string start = iso_timestamp(session.start);
  std::string text = fmt::format("Session {}, {} {} UTC", session.session, start.substr(0, 10), start.substr(11, 5));
  if (!session.player.empty()) text += ", " + printable(session.player);
  if (!session.bay.empty()) text += ", bay " + printable(session.bay);
  return fmt::format("{}: {}\n", text, shots_phrase(session.count));
}

std::string sessions_section(std::span<const analysis::SessionStats> sessions) {
  constexpr const char* layout = "  {:<4}  {:>5}  {:>13}  {:>13}  {:>13}  {:>14}";
  const std::size_t shown = std::min(sessions.size(), sessions_shown);
  std::string text = fmt::format("Latest sessions ({} of {}), mean ± standard deviation\n", shown, sessions.size());
  text += fmt::format(layout, "Club", "Shots", "Carry yd", "Total yd", "Offline yd", "Ball speed mph") + '\n';
  for (const analysis::SessionStats& session : sessions.first(shown)) {
    text += session_heading(session);
    for (const auto& [club, count, spreads, label] : session.clubs) {
      text += fmt::format(layout, club_code(club), count, mean_and_sd(spreads.carry_m), mean_and_sd(spreads.total_m),
                          mean_and_sd(spreads.offline_m), mean_and_sd(spreads.speed_mps, physics::units::mph));
      text += label_and_line_end(label);
    }
  }
  return text;
}

std::string trend_section(std::span<const analysis::ClubStats> clubs) {
  std::string text = "Trend: median carry in yards in each club's latest sessions, oldest first\n";
  for (const analysis::ClubStats& club : clubs) {
    if (club.trend.empty()) continue;
    text += fmt::format("{:<4}", club_code(club.club));
    for (const analysis::TrendPoint& point :
         std::span(club.trend).last(std::min(club.trend.size(), trend_points_shown))) {
      text += fmt::format("  {:>5}", in_yards(point.carry_m));
    }
    text += label_and_line_end(club.club_label);
  }
  return text;
}

/// Each cell follows a comma. They are empty for a club with no figures.
std::string spread_cells(const std::optional<analysis::Spreads>& spreads) {
  const auto [carry, total, offline, speed] = spreads.value_or(analysis::Spreads{});
  using physics::units::yard;
  const std::array figures{carry.median / yard, carry.q1 / yard,   carry.q3 / yard,
                           carry.mean / yard,   carry.sd / yard,   total.median / yard,
                           offline.mean / yard, offline.sd / yard, speed.median / physics::units::mph};
  std::string cells;
  for (const double figure : figures) cells += spreads ? ',' + fixed(figure, 2) : ",";
  return cells;
}

}  // namespace

std::string stats_text(const analysis::Stats& stats) {
  if (stats.shots.empty()) return "No shots match.\n";
  return gapping_section(stats) + '\n' + club_section(stats.clubs) + '\n' + sessions_section(stats.sessions) + '\n' +
         trend_section(stats.clubs);
}

std::string stats_csv(const analysis::Stats& stats) {
  std::string text =
      "club,count,mishits,excluded,carry_median_yd,carry_q1_yd,carry_q3_yd,carry_mean_yd,carry_sd_yd,total_median_yd,"
      "offline_mean_yd,offline_sd_yd,speed_median_mph,gap_yd,gap,club_label\n";
  for (const analysis::ClubStats& club : stats.clubs) {
    text += fmt::format("{},{},{},{}{},{},{},{}\n", club.club ? golf::code(*club.club) : "", club.count, club.mishits,
                        club.excluded, spread_cells(club.spreads), club.gap ? in_yards(club.gap->size_m, 2) : "",
                        club.gap ? club.gap->flag : "", formats::shotfile::csv_cell(club.club_label));
  }
  return text;
}

}  // namespace loftwire::cli
