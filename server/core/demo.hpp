#pragma once

#include <memory>
#include <random>

#include "golf/swing/computer_player.hpp"
#include "server/core/shot_pipeline.hpp"

namespace loftwire::server {

/// With `demo.on`, a computer player hits balls in the first bay, or plays round after round. It stands aside for
/// people: while a monitor is connected there, a round or game of theirs is on, or they have just hit a shot.
class Demo {
 public:
  /// `course` is null for the range.
  Demo(const config::Settings& settings, std::shared_ptr<const golf::Course> course, Scheduler& scheduler,
       Workers& workers, BayRegistry& bays, ActivityRegistry& activities, ShotPipeline& pipeline);

  void stop();

 private:
  void take_turn();
  void start_round(const golf::Bay& bay);
  void choose_stroke(golf::Bay bay);
  void hit(const golf::Bay& bay, const golf::ChosenShot& stroke);
  void rest_for(double seconds);

  const config::Settings& settings_;
  std::shared_ptr<const golf::Course> course_;
  Scheduler& scheduler_;
  Workers& workers_;
  BayRegistry& bays_;
  ActivityRegistry& activities_;
  ShotPipeline& pipeline_;
  std::shared_ptr<golf::ComputerPlayer> player_;  ///< A worker has it while it chooses.
  std::mt19937 random_;
  golf::ShotId last_seen_ = 0;  ///< The bay's last shot, when it last looked.
  bool standing_aside_ = false;
  bool stopped_ = false;
  std::unique_ptr<Alarm> alarm_;
};

}  // namespace loftwire::server
