#include "server/monitor/doctor/doctor.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "base/error.hpp"
#include "formats/json/corrections.hpp"
#include "protocol/catalogue/protocols.hpp"

namespace loftwire::server {

Doctor::ConnectionLogs::iterator Doctor::open(const protocol::monitor::ProtocolKind& kind, const Endpoints& from,
                                              bool dialled) {
  last_id_ = last_id_ % 1'000'000'000 + 1;
  return open_.insert(open_.end(), {.id = last_id_,
                                    .protocol = &kind,
                                    .from = from,
                                    .dialled = dialled,
                                    .is_monitor = !kind.has_bystanders,
                                    .connected_at = std::chrono::system_clock::now(),
                                    .last_shot = Clock::now()});
}

void Doctor::close(ConnectionLogs::iterator log, std::string_view reason) {
  log->closed = reason.empty() ? "closed" : reason;
  // A webcam makes a connection for each putt. Together they make one entry, so that they push no monitor's out.
  const auto earlier = std::ranges::find_if(closed_, [&](const ConnectionLog& other) {
    return log->protocol->joins_a_monitor && other.protocol == log->protocol &&
           other.from.address == log->from.address && other.bay == log->bay;
  });
  if (earlier != closed_.end()) {
    log->messages.insert(log->messages.end(), earlier->messages.begin(), earlier->messages.end());
    if (log->messages.size() > ConnectionLog::max_messages) log->messages.resize(ConnectionLog::max_messages);
    closed_.erase(earlier);
  }
  closed_.splice(closed_.begin(), open_, log);
  if (closed_.size() > max_closed_logs) closed_.pop_back();
}

void Doctor::note_turned_away(const Endpoints& from, std::string_view reason) {
  turned_away_.remove_if([reason](const TurnedAway& earlier) { return earlier.reason == reason; });
  turned_away_.push_front({from, std::string(reason), Clock::now()});
  if (turned_away_.size() > max_turned_away) turned_away_.pop_back();
}

void Doctor::note_shot_from(const ConnectionLog& log) {
  turned_away_.remove_if([&log](const TurnedAway& earlier) {
    return earlier.from.address == log.from.address && earlier.from.local_port == log.from.local_port;
  });
  for (ConnectionLog& earlier : closed_) {
    if (earlier.mistaken_protocol == log.protocol && earlier.from.address == log.from.address) earlier.cured = true;
  }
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
  watch(key).examiner.follow_corrections(corrections(key), changed);
  corrections_[key] = changed;
  if (none) corrections_.erase(key);
  storage_.save_corrections(key, changed);
}

void Doctor::examine(const golf::Shot& shot, const std::string& shot_number) {
  const DeviceKey key{shot.bay, shot.device};
  const double now_s = std::chrono::duration<double>(Clock::now().time_since_epoch()).count();
  Watched& watched = watch(key);
  watched.last_shot = Clock::now();
  for (const analysis::Suspect& suspect : watched.examiner.examine(shot, shot_number, now_s, corrections(key))) {
    pipeline_.mark_suspect(shot.bay, suspect.shot, suspect.reason);
  }
}

void Doctor::note_refusal(const DeviceKey& key, double sent_speed) {
  watch(key).examiner.note_refusal(sent_speed, corrections(key));
}

std::map<DeviceKey, Doctor::DeviceReport> Doctor::devices() const {
  std::map<DeviceKey, DeviceReport> all;
  const auto add = [&](const DeviceKey& key, const Watched& watched) -> DeviceReport& {
    if (all.contains(key)) return all.at(key);
    const bool only_putts = std::ranges::any_of(protocol::other_protocols(), [&](const auto* kind) {
      return kind->joins_a_monitor && kind->device_id == key.device;
    });
    return all[key] = {.findings = watched.examiner.findings(corrections(key), watched.states_metric),
                       .unseen = watched.examiner.unseen(corrections(key), only_putts),
                       .sends_only_putts = only_putts,
                       .last_shot = watched.last_shot};
  };
  for (const auto& [key, watched] : watched_) add(key, watched);
  for (const auto& entry : corrections_) add(entry.first, {});
  for (const ConnectionLog& log : open_) {
    if (log.bay && log.last_heard && log.is_monitor && log.mistaken_protocol == nullptr)
      add({*log.bay, log.device}, {}).connected = true;
  }
  return all;
}

Doctor::Watched& Doctor::watch(const DeviceKey& key) {
  const auto [entry, made] = watched_.try_emplace(key);
  if (made) entry->second.place = by_last_shot_.insert(by_last_shot_.end(), key);
  by_last_shot_.splice(by_last_shot_.end(), by_last_shot_, entry->second.place);
  if (watched_.size() > max_devices) {
    watched_.erase(by_last_shot_.front());
    by_last_shot_.pop_front();
  }
  return entry->second;
}

}  // namespace loftwire::server
