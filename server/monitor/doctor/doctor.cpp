#include "server/monitor/doctor/doctor.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "base/error.hpp"
#include "formats/json/corrections.hpp"

namespace loftwire::server {

Doctor::ConnectionLogs::iterator Doctor::open(const Endpoints& from, bool dialled) {
  last_id_ = last_id_ % 1'000'000'000 + 1;
  return open_.insert(open_.end(), {.id = last_id_,
                                    .from = from,
                                    .dialled = dialled,
                                    .connected_at = std::chrono::system_clock::now(),
                                    .last_shot = Clock::now()});
}

void Doctor::close(ConnectionLogs::iterator log, std::string_view reason) {
  log->closed = reason.empty() ? "closed" : reason;
  closed_.splice(closed_.begin(), open_, log);
  if (closed_.size() > max_closed_logs) closed_.pop_back();
}

void Doctor::note_turned_away(std::string_view reason) {
  turned_away_.remove(std::string(reason));
  turned_away_.emplace_front(reason);
  if (turned_away_.size() > max_turned_away) turned_away_.pop_back();
}

golf::Corrections Doctor::corrections(const DeviceKey& key) const {
  const auto found = corrections_.find(key);
  return found == corrections_.end() ? golf::Corrections{} : found->second;
}

void Doctor::correct(const DeviceKey& key, const Json& body) {
  golf::Corrections changed = corrections(key);
  JsonBinder binder = formats::corrections_binder(changed);
  binder.ignore("device").read(body);
  if (changed == corrections(key)) return;
  if (!corrections_.contains(key) && corrections_.size() == max_devices) {
    throw Error(ErrorKind::conflict, fmt::format("{} devices have corrections already", max_devices));
  }
  const bool none = changed == golf::Corrections{};
  corrections_[key] = changed;
  if (none) corrections_.erase(key);
  examiner_of(key) = {};  // What it saw was before the change.
  storage_.save_corrections(key, changed);
}

void Doctor::examine(const golf::Shot& shot, const std::string& shot_number) {
  const DeviceKey key{shot.bay, shot.device};
  const double now_s = std::chrono::duration<double>(Clock::now().time_since_epoch()).count();
  for (const analysis::Suspect& suspect : examiner_of(key).examine(shot, shot_number, now_s, corrections(key))) {
    pipeline_.mark_suspect(shot.bay, suspect.shot, suspect.reason);
  }
}

void Doctor::note_refusal(const DeviceKey& key, double sent_speed) {
  examiner_of(key).note_refusal(sent_speed, corrections(key));
}

std::map<DeviceKey, std::vector<analysis::Finding>> Doctor::findings() const {
  std::map<DeviceKey, std::vector<analysis::Finding>> all;
  for (const auto& [key, watched] : watched_) all[key] = watched.examiner.findings(corrections(key));
  for (const auto& entry : corrections_) all.try_emplace(entry.first);
  for (const ConnectionLog& log : open_) {
    if (log.bay && log.last_heard) all.try_emplace({*log.bay, log.device});
  }
  return all;
}

analysis::Examiner& Doctor::examiner_of(const DeviceKey& key) {
  const auto [entry, made] = watched_.try_emplace(key);
  if (made) entry->second.place = by_last_shot_.insert(by_last_shot_.end(), key);
  by_last_shot_.splice(by_last_shot_.end(), by_last_shot_, entry->second.place);
  if (watched_.size() > max_devices) {
    watched_.erase(by_last_shot_.front());
    by_last_shot_.pop_front();
  }
  return entry->second.examiner;
}

}  // namespace loftwire::server
