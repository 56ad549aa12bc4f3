#include "cli/output/shot_printer.hpp"

#include <iostream>

#include "cli/output/diagnostics_text.hpp"
#include "cli/output/flight_plot.hpp"
#include "cli/output/shot_text.hpp"
#include "golf/shape.hpp"
#include "protocol/json/diagnostics.hpp"
#include "protocol/json/shot_messages.hpp"

namespace loftwire::cli {
namespace {

std::string_view without_last_byte(std::string_view text) { return text.substr(0, text.size() - 1); }

}  // namespace

ShotPrinter::ShotPrinter(Format format, bool diagnostics, const physics::Integrator& integrator)
    : format_(format), diagnostics_(diagnostics), integrator_(integrator) {
  if (format_ != Format::csv) return;
  std::cout << without_last_byte(outcome_csv_header) << (diagnostics_ ? diagnostics_csv_header : "") << '\n';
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
  if (format_ == Format::text && !diagnostics_ && count_ == 1) print_card(first_id_, first_.shot);
}

physics::Trajectory ShotPrinter::trajectory(const golf::Shot& shot) const { return golf::fly(shot, integrator_); }

void ShotPrinter::print_text(const std::string& id, const golf::Shot& shot, const physics::Outcome& outcome) {
  if (diagnostics_) {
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
  std::cout << flight_plot(flown);
}

void ShotPrinter::print_json(const std::string& id, const golf::Shot& shot, const physics::Outcome& outcome) const {
  JsonWriter out;
  out.raw(without_last_byte(protocol::summary_message(shot, outcome)));  // Reopens the object.
  if (!id.empty()) out.key("id").string(id);
  if (diagnostics_) {
    protocol::write_diagnostics(out.key("diagnostics"), physics::diagnose(trajectory(shot), shot.conditions));
  }
  std::cout << out.end_object().take() << '\n';
}

void ShotPrinter::print_csv(const std::string& id, const golf::Shot& shot, const physics::Outcome& outcome) const {
  std::cout << without_last_byte(outcome_csv_row(id.empty() ? "1" : id, outcome));
  if (diagnostics_) std::cout << diagnostics_csv_cells(physics::diagnose(trajectory(shot), shot.conditions));
  std::cout << '\n';
}

}  // namespace loftwire::cli
