#include "cli/output/shot_printer.hpp"

#include <iostream>

#include <fmt/format.h>

#include "base/number.hpp"
#include "cli/output/diagnostics_text.hpp"
#include "cli/output/flight_plot.hpp"
#include "cli/output/shot_text.hpp"
#include "formats/json/conditions.hpp"
#include "golf/impact.hpp"
#include "golf/shape.hpp"
#include "physics/units.hpp"
#include "protocol/json/diagnostics.hpp"
#include "protocol/json/shot_messages.hpp"

namespace loftwire::cli {
namespace {

/// From the ball alone, whatever was measured. The three cells are empty where there is no estimate.
std::array<std::string, 3> club_estimate_cells(const golf::Shot& shot) {
  const std::optional<golf::ClubEstimate> club = golf::estimate_club(shot.strike, shot.club, *shot.conditions.ball);
  if (!club) return {};
  return {fixed(club->face_deg, 2), fixed(club->path_deg, 2), fixed(club->speed_mps / physics::units::mph, 1)};
}

std::string club_estimate_line(const golf::Shot& shot) {
  const auto [face, path, speed] = club_estimate_cells(shot);
  if (face.empty()) return "The club cannot be estimated from this ball.\n";
  return fmt::format("Estimated from the ball: face {}°, path {}°, club speed {} mph. Right is positive.\n", face, path,
                     speed);
}

}  // namespace

ShotPrinter::ShotPrinter(Format format, bool diagnostics, bool club_estimates, const physics::Integrator& integrator)
    : format_(format), diagnostics_(diagnostics), club_estimates_(club_estimates), integrator_(integrator) {
  if (format_ != Format::csv) return;
  std::cout << outcome_csv_header << (diagnostics_ ? diagnostics_csv_header : "")
            << (club_estimates_ ? ",face_deg,path_deg,club_speed_mph" : "") << '\n';
}

void ShotPrinter::print(const std::string& id, const golf::Shot& shot, const physics::Outcome& outcome) {
  ++count_;
  switch (format_) {
    case Format::text: print_text(id, shot, outcome); break;
    case Format::json: print_json(id, shot, outcome); break;
    case Format::csv: print_csv(id, shot, outcome); break;
  }
}

void ShotPrinter::finish() const {
  if (format_ == Format::text && !diagnostics_ && !club_estimates_ && count_ == 1) print_card(first_id_, first_.shot);
}

physics::Trajectory ShotPrinter::trajectory(const golf::Shot& shot) const { return golf::fly(shot, integrator_); }

void ShotPrinter::print_text(const std::string& id, const golf::Shot& shot, const physics::Outcome& outcome) {
  if (diagnostics_ || club_estimates_) {
    if (count_ > 1) std::cout << '\n';
    print_card(id, shot);
  } else if (count_ == 1) {
    first_id_ = id;
    first_ = {shot, outcome};
  } else {
    if (count_ == 2) std::cout << outcome_table_header() << outcome_table_row(first_id_, first_.outcome);
    std::cout << outcome_table_row(id, outcome);
  }
}

void ShotPrinter::print_card(const std::string& id, const golf::Shot& shot) const {
  const physics::Trajectory flown = trajectory(shot);
  const physics::Outcome& result = flown.outcome();
  const auto shape = golf::shape_name(shot.strike.launch.hla_deg, result.curve_m, result.carry_m, shot.hand);
  std::cout << shot_card(id.empty() ? "Shot" : "Shot " + id, shot.strike, result, shape) << '\n';
  if (diagnostics_) std::cout << diagnostics_card(physics::diagnose(flown, shot.conditions)) << '\n';
  if (club_estimates_) std::cout << club_estimate_line(shot) << '\n';
  std::cout << flight_plot(flown);
}

void ShotPrinter::print_json(const std::string& id, const golf::Shot& shot, const physics::Outcome& outcome) {
  if (last_conditions_ != shot.conditions) {
    last_conditions_ = shot.conditions;
    conditions_json_.clear();
    formats::write_conditions(conditions_json_, shot.conditions);
  }
  JsonWriter out = protocol::open_summary(shot, outcome, conditions_json_.text());
  if (!id.empty()) out.key("id").string(id);
  if (diagnostics_) {
    protocol::write_diagnostics(out.key("diagnostics"), physics::diagnose(trajectory(shot), shot.conditions));
  }
  std::cout << out.end_object().text() << '\n';
}

void ShotPrinter::print_csv(const std::string& id, const golf::Shot& shot, const physics::Outcome& outcome) const {
  std::string row = outcome_csv_row(id.empty() ? std::string_view("1") : id, outcome);
  if (diagnostics_) row += diagnostics_csv_cells(physics::diagnose(trajectory(shot), shot.conditions));
  if (club_estimates_) row += fmt::format(",{}", fmt::join(club_estimate_cells(shot), ","));
  row += '\n';
  std::cout << row;
}

}  // namespace loftwire::cli
