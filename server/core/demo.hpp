#pragma once

#include <memory>
#include <random>

#include "golf/swing/computer_player.hpp"
#include "server/core/golf.hpp"

namespace loftwire::server {

/// With `demo.on`, a computer player hits balls in the first bay, or plays round after round. It stands aside for
/// people: while a monitor is connected there, a round or game of theirs is on, or they have just hit a shot.
class Demo {
 public:
  /// Throws InputError if there is no such course. `store` is only read, and only here.
  Demo(const config::Settings& settings, EventLoop& loop, WorkerPool& pool, Venue& venue, Golf& golf, Store& store);

  void stop();

 private:
  void take_turn();
  void start_round(const golf::Bay& bay);
  void choose_stroke(golf::Bay bay);
  void hit(const golf::Bay& bay, const golf::Stroke& stroke);
  void rest_for(double seconds);

  const config::Settings& settings_;
  EventLoop& loop_;
  WorkerPool& pool_;
  Venue& venue_;
  Golf& golf_;
  std::shared_ptr<const golf::Course> course_;    ///< Null for the range.
  std::shared_ptr<golf::ComputerPlayer> player_;  ///< A worker has it while it chooses.
  std::mt19937 random_;
  golf::ShotId last_seen_ = 0;  ///< The bay's last shot, when it last looked.
  bool standing_aside_ = false;
  bool stopped_ = false;
  Timer timer_;
};

}  // namespace loftwire::server
