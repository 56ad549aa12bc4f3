#pragma once

#include <string>
#include <string_view>

#include "base/json_writer.hpp"
#include "golf/shot.hpp"
#include "physics/trajectory.hpp"

/// Version 1 of the display stream. Each function gives one JSON object, with no line end.
namespace loftwire::protocol {

std::string shot_message(const golf::Shot& shot);
std::string position_message(const golf::Shot& shot, const physics::Sample& sample);
std::string event_message(const golf::Shot& shot, const physics::Event& event);
std::string path_message(const golf::Shot& shot, const physics::Trajectory& trajectory);
/// A shot that was only simulated has no `shot_id`, `bay` or `time`.
std::string summary_message(const golf::Shot& shot, const physics::Outcome& outcome);
std::string club_message(std::string_view bay, golf::ShotId shot, const golf::ClubData& data);

/// A summary whose object is still open, for those who have more to say. One who writes many may give the text that
/// `write_conditions` has made of the same conditions.
JsonWriter open_summary(const golf::Shot& shot, const physics::Outcome& outcome, std::string_view conditions = {});
/// Adds `knots` and `events` to an open object.
void add_path(JsonWriter& out, const physics::Trajectory& trajectory);
std::string suspect_message(std::string_view bay, golf::ShotId shot, std::string_view reason);

}  // namespace loftwire::protocol
