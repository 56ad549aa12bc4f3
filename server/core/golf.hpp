#pragma once

#include <functional>
#include <string>

#include "server/core/controls.hpp"
#include "server/core/games.hpp"
#include "server/core/rounds.hpp"

namespace loftwire::server {

/// Rounds, games and swings as clients ask for them, the same by HTTP and on either stream. Each call checks the
/// client's rights. It throws an InputError, or gives one to `refuse` if it had to wait first.
class Golf {
 public:
  using Done = std::function<void()>;

  /// `store` is only read, and only here.
  Golf(const config::Settings& settings, EventLoop& loop, WorkerPool& pool, FanOut& fan_out, Venue& venue,
       StoreJobs& store_jobs, Controls& controls, CourseLibrary& library, Store& store);

  /// It replaces any round or game in the bay.
  void start_round(const Rights& rights, const std::string& bay, const Json& body, Done done, StoreJobs::Refuse refuse);
  void change_round(const Rights& rights, const std::string& bay, const Json& body, Done done,
                    StoreJobs::Refuse refuse);
  void end_round(const Rights& rights, const std::string& bay, Done done, StoreJobs::Refuse refuse);
  /// One of those three, as the body's "action" says.
  void command_round(const Rights& rights, const std::string& bay, Json body, Done done, StoreJobs::Refuse refuse);

  /// Returns its id.
  int start_game(const Rights& rights, const Json& body);
  /// Throws unless the client may finish or remove it.
  void require_control_of_game(const Rights& rights, int id);

  void swing(const Rights& rights, const std::string& bay, const Json& body, ShotQueue::Deliver then,
             StoreJobs::Refuse refuse);
  /// Gives `then` the ranges of the bay's clubs, as a document.
  void list_clubs(const std::string& bay, std::function<void(std::string)> then);

  CourseLibrary& courses;
  Rounds rounds;
  Games games;

 private:
  const config::Settings& settings_;
  EventLoop& loop_;
  WorkerPool& pool_;
  Venue& venue_;
  StoreJobs& store_jobs_;
  Controls& controls_;
  int swings_waiting_ = 0;
};

}  // namespace loftwire::server
