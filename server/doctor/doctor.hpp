#pragma once

#include <list>
#include <map>
#include <string>

#include "play/doctor/examiner.hpp"
#include "protocol/json/parse.hpp"
#include "server/doctor/visit.hpp"
#include "server/venue/venue.hpp"

namespace loftwire::server {

/// Keeps what is needed to tell why a monitor's shots do not arrive, or are wrong; and each device's corrections.
class Doctor {
 public:
  static constexpr std::size_t max_closed_visits = 20;
  static constexpr std::size_t max_turned_away = 5;
  /// Of those that are watched, and of those with corrections.
  static constexpr std::size_t max_devices = 2000;

  /// Many monitors give the same DeviceID, or none, so a device is known by its bay as well.
  struct DeviceKey {
    std::string bay;
    std::string device;
    bool operator<(const DeviceKey& other) const { return std::tie(bay, device) < std::tie(other.bay, other.device); }
  };
  using Visits = std::list<Visit>;

  /// `store` is only read, and only here.
  Doctor(Venue& venue, Store& store);

  Visits::iterator open(const Endpoints& from, bool dialled);
  void close(Visits::iterator visit, std::string_view reason);
  void note_turned_away(std::string_view reason);
  /// An empty problem means that it is connected.
  void note_dial(const std::string& address, std::string problem) { dials_[address] = std::move(problem); }

  play::Corrections corrections(const DeviceKey& key) const;
  /// Changes those that `body` names. Throws InputError.
  void correct(const DeviceKey& key, const protocol::Json& body);

  /// Marks the shot, or the one before it, if it is suspect.
  void examine(const play::Shot& shot, const std::string& shot_number);
  void note_refusal(const DeviceKey& key, double sent_speed);

  const Visits& open_visits() const { return open_; }
  const Visits& closed_visits() const { return closed_; }
  const std::list<std::string>& turned_away() const { return turned_away_; }
  const std::map<std::string, std::string>& dials() const { return dials_; }
  /// Of each device that has corrections, has sent a shot, or is connected.
  std::map<DeviceKey, std::vector<play::Finding>> findings() const;

 private:
  struct Watched {
    play::Examiner examiner;
    std::list<DeviceKey>::iterator place;
  };

  play::Examiner& examiner_of(const DeviceKey& key);

  Venue& venue_;
  int last_id_ = 0;
  Visits open_;
  Visits closed_;  ///< The newest first, as are those turned away.
  std::list<std::string> turned_away_;
  std::map<std::string, std::string> dials_;
  std::map<DeviceKey, play::Corrections> corrections_;
  std::map<DeviceKey, Watched> watched_;
  std::list<DeviceKey> by_last_shot_;
};

}  // namespace loftwire::server
