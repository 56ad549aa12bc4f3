#pragma once

#include <cstddef>
#include <string>

#include "base/json_writer.hpp"
#include "cli/command.hpp"
#include "golf/shot.hpp"
#include "physics/maths/integrator.hpp"

namespace loftwire::cli {

/// Prints shots on stdout as they come. In text, one shot alone gets a card and several get a table,
/// or a card each if there are diagnostics or estimates to show.
class ShotPrinter {
 public:
  ShotPrinter(Format format, bool diagnostics, bool club_estimates, const physics::Integrator& integrator);

  /// A shot from a file has an id. One from flags has none, and comes alone.
  void print(const std::string& id, const golf::Shot& shot, const physics::Outcome& outcome);
  /// Prints what was held back.
  void finish() const;

 private:
  physics::Trajectory trajectory(const golf::Shot& shot) const;

  void print_text(const std::string& id, const golf::Shot& shot, const physics::Outcome& outcome);
  void print_card(const std::string& id, const golf::Shot& shot) const;
  void print_json(const std::string& id, const golf::Shot& shot, const physics::Outcome& outcome);
  void print_csv(const std::string& id, const golf::Shot& shot, const physics::Outcome& outcome) const;

  Format format_;
  bool diagnostics_;
  bool club_estimates_;
  physics::Integrator integrator_;
  std::size_t count_ = 0;
  std::string first_id_;
  golf::Result first_;
  std::optional<physics::Conditions> last_conditions_;  ///< The next shot probably has the same.
  JsonWriter conditions_json_;
};

}  // namespace loftwire::cli
