#pragma once

#include <map>
#include <string>

#include "golf/round/round.hpp"
#include "server/core/course_library.hpp"
#include "server/core/venue.hpp"

namespace loftwire::server {

/// The bays' rounds: it sets each bay up for its next stroke, and keeps each round in the store.
/// No call may come while its bay awaits a flight.
class Rounds final : private Referee {
 public:
  /// A demo's round does not outlive the server.
  enum class Kind { real, demo };

  /// Takes up the rounds that were under way. `store` is only read, and only here.
  Rounds(Venue& venue, CourseLibrary& courses, Store& store);

  /// The bay must be free.
  void start(const std::string& bay, golf::Round round, Kind kind = Kind::real);
  /// Throws RuleError.
  void act(const std::string& bay, const golf::RoundAction& action);
  /// Does nothing if it has none.
  void end(const std::string& bay);

  bool is_demo(const std::string& bay) const { return rounds_.contains(bay) && rounds_.at(bay).kind == Kind::demo; }
  bool in_play(const std::string& course) const;

 private:
  struct Entry {
    std::string borrowed;
    Kind kind = Kind::real;
    golf::ShotId stroke = 0;  ///< The shot that is being flown.
  };

  /// A row of the store.
  struct Saved {
    std::string bay;
    std::string course;
    std::string json;
    golf::ShotId stroke;
  };

  void prepare(golf::Shot& shot) override;
  void on_flight(const Flight& flight) override;

  void restore(const Saved& row, CourseLibrary& courses, Store& store);
  void move_on(const std::string& bay, golf::Round round, golf::BaySetup setup);

  BayRegistry& bay_registry_;
  StoreWriter& store_writer_;
  std::map<std::string, Entry> rounds_;  ///< By bay.
};

}  // namespace loftwire::server
