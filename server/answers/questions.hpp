#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "analysis/batch_simulator.hpp"
#include "base/json.hpp"
#include "formats/json/conditions.hpp"
#include "protocol/json/bay.hpp"
#include "server/store/course_library.hpp"

/// A question goes through three stages, each on a thread of its own in the server. Any may throw InputError.
namespace loftwire::server {

enum class Topic { yardage_card, why, plays_like, caddie, best_launch, read_putt, putting_pace, compare };
inline constexpr std::array<std::string_view, 8> topic_names{"yardage-card", "why",       "plays-like",   "caddie",
                                                             "best-launch",  "read-putt", "putting-pace", "compare"};

/// The last stage: it flies the shots, and gives the answer as JSON.
using Calculation = std::function<std::string(const analysis::BatchSimulator&)>;
/// The second: it gathers the shots and the course.
using Question = std::function<Calculation(Store&, CourseLibrary&)>;

/// The first: it reads a request's body. What that leaves out is as in `bay`.
Question read_question(Topic topic, const Json& body, golf::Bay bay, formats::Balls balls,
                       const HistoryReach& reach = {});

}  // namespace loftwire::server
