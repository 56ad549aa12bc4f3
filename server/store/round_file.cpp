#include "server/store/round_file.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "formats/course/course_file.hpp"
#include "protocol/json/recorded_round.hpp"
#include "server/store/activity_table.hpp"

namespace loftwire::server {

std::string round_file_text(Store& store, CourseLibrary& courses, int id) {
  SavedRound saved = read_round_row(store, courses, id);
  const golf::RoundLog log(*saved.start, std::move(saved.log.events));
  std::vector<golf::Result> shots;
  for (const golf::RoundEvent& event : log.events()) {
    const auto* stroke = std::get_if<golf::Stroke>(&event);
    if (stroke == nullptr || !log.now()->finished()) continue;
    const std::optional<golf::Record> record = store.find(stroke->shot_id, /*even_if_deleted=*/true);
    if (!record) throw golf::RuleError(fmt::format("shot {} of this round is no longer stored", stroke->shot_id));
    shots.push_back({record->shot, record->outcome.value()});
  }
  golf::RecordedRound recorded = record_round(log, shots);
  recorded.played = saved.status.times.started;
  return protocol::recorded_round_text(std::move(recorded), formats::course_file_json(log.now()->course().plan()));
}

}  // namespace loftwire::server
