#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <set>

#include "base/json.hpp"
#include "server/core/reloader.hpp"
#include "server/core/reply.hpp"

namespace loftwire::server {

/// Changes the saved settings of a running server, one change at a time, and each wholly or not at all.
class SettingsEditor {
 public:
  /// The parts outside the core that settings steer.
  struct Effects {
    /// Listens as these settings say. If a port of one of the named keys cannot be had, or one that was open, it throws
    /// an Error and listens as before.
    std::function<void(const config::Settings&, const std::set<std::string>& named_keys)> listen;
    /// The server's own settings have changed.
    std::function<void()> follow;
  };

  SettingsEditor(Scheduler& scheduler, config::Settings& settings, Reloader& reloader, Effects effects)
      : scheduler_(scheduler), settings_(settings), reloader_(reloader), effects_(std::move(effects)) {}

  /// config/saved_settings.hpp says what a change is. The reply comes when it is on the disk and in effect.
  void change(const Json& change, bool local_client, Reply<config::Settings> reply);
  bool busy() const { return !requests_.empty(); }

 private:
  struct Request {
    std::shared_ptr<const Json> change;
    bool local_client;
    Reply<config::Settings> reply;
  };

  void start_next();
  void try_out(const Request& request);
  void save(const Request& request);
  void finish(const std::optional<std::string>& failure);

  Scheduler& scheduler_;
  config::Settings& settings_;
  Reloader& reloader_;
  Effects effects_;
  std::deque<Request> requests_;  ///< The first is being saved.
};

}  // namespace loftwire::server
