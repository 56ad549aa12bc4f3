#pragma once

#include <string>
#include <string_view>

#include "physics/trajectory.hpp"
#include "play/shot.hpp"

/// Version 1 of the display stream. Each function gives one JSON object, with no line end.
namespace loftwire::protocol::stream {

std::string shot_message(const play::Shot& shot);
std::string position_message(const play::Shot& shot, const physics::Sample& sample);
std::string event_message(const play::Shot& shot, const physics::Event& event);
std::string path_message(const play::Shot& shot, const physics::Trajectory& trajectory);
/// A shot that was only simulated has no `shot_id`, `bay` or `time`.
std::string summary_message(const play::Shot& shot, const physics::Outcome& outcome);
std::string club_message(std::string_view bay, play::ShotId shot, const play::ClubData& data);

}  // namespace loftwire::protocol::stream
