#pragma once

#include <list>
#include <map>
#include <string>

#include "analysis/diagnosis/examiner.hpp"
#include "base/json.hpp"
#include "server/core/shot_pipeline.hpp"
#include "server/monitor/doctor/connection_log.hpp"

namespace loftwire::server {

/// Keeps what is needed to tell why a monitor's shots do not arrive, or are wrong; and each device's corrections.
class Doctor {
 public:
  static constexpr std::size_t max_closed_logs = 20;
  static constexpr std::size_t max_turned_away = 5;
  /// Of those that are watched, and of those with corrections.
  static constexpr std::size_t max_devices = 2000;

  using ConnectionLogs = std::list<ConnectionLog>;
  struct TurnedAway {
    Endpoints from;
    std::string reason;
    Clock::time_point time;
  };

  Doctor(ShotPipeline& pipeline, Storage& storage)
      : pipeline_(pipeline), storage_(storage), corrections_(storage.load_corrections()) {}

  ConnectionLogs::iterator open(const protocol::monitor::ProtocolKind& kind, const Endpoints& from, bool dialled);
  void close(ConnectionLogs::iterator log, std::string_view reason);
  void note_turned_away(const Endpoints& from, std::string_view reason);
  /// Forgets what kept that connector's earlier connections from playing.
  void note_shot_from(const ConnectionLog& log);
  /// An empty problem means that it is connected.
  void note_dial(const std::string& address, std::string problem) {
    if (dials_.contains(address)) dials_[address] = std::move(problem);
  }
  void start_dial(const std::string& address) { dials_[address] = "it has not answered yet"; }
  void end_dial(const std::string& address) { dials_.erase(address); }

  golf::Corrections corrections(const DeviceKey& key) const;
  /// Changes those that `body` names. Throws InputError.
  void correct(const DeviceKey& key, const Json& body);

  /// Marks the shot, or the one before it, if it is suspect.
  void examine(const golf::Shot& shot, const std::string& shot_number);
  void note_refusal(const DeviceKey& key, double sent_speed);
  /// Whether the device's latest shot said that its speed is in m/s.
  void note_stated_unit(const DeviceKey& key, bool metric) { watch(key).states_metric = metric; }

  const ConnectionLogs& open_logs() const { return open_; }
  const ConnectionLogs& closed_logs() const { return closed_; }
  const std::list<TurnedAway>& turned_away() const { return turned_away_; }
  const std::map<std::string, std::string>& dials() const { return dials_; }

  struct DeviceReport {
    std::vector<analysis::Finding> findings;
    std::vector<analysis::Finding> unseen;
    bool sends_only_putts = false;
    bool connected = false;
    std::optional<Clock::time_point> last_shot;
  };
  /// Of each device that has corrections, has sent a shot, or is connected.
  std::map<DeviceKey, DeviceReport> devices() const;

 private:
  struct Watched {
    analysis::Examiner examiner;
    std::list<DeviceKey>::iterator place;
    std::optional<Clock::time_point> last_shot;
    bool states_metric = false;
  };

  Watched& watch(const DeviceKey& key);

  ShotPipeline& pipeline_;
  Storage& storage_;
  int last_id_ = 0;
  ConnectionLogs open_;
  ConnectionLogs closed_;  ///< The newest first, as are those turned away.
  std::list<TurnedAway> turned_away_;
  std::map<std::string, std::string> dials_;
  std::map<DeviceKey, golf::Corrections> corrections_;
  std::map<DeviceKey, Watched> watched_;
  std::list<DeviceKey> by_last_shot_;
};

}  // namespace loftwire::server
