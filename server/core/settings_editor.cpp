#include "server/core/settings_editor.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "config/saved_settings.hpp"
#include "server/platform/files.hpp"

namespace loftwire::server {
namespace {

constexpr std::size_t max_waiting_changes = 16;

bool concerns_network(const Json& change) {
  const auto items = change.items();
  return std::any_of(items.begin(), items.end(),
                     [](const auto& item) { return item.key() == "bind" || item.key().starts_with("monitor."); });
}

}  // namespace

void SettingsEditor::change(const Json& change, bool local_client, Reply<config::Settings> reply) {
  if (requests_.size() == max_waiting_changes) throw Error(ErrorKind::busy, "too many changes of settings are waiting");
  requests_.push_back({std::make_shared<const Json>(change), local_client, std::move(reply)});
  if (requests_.size() == 1) start_next();
}

void SettingsEditor::start_next() {
  try {
    try_out(requests_.front());
    save(requests_.front());
  } catch (const Error& error) {
    const Refuse refuse = std::move(requests_.front().reply.refuse);
    requests_.pop_front();
    if (!requests_.empty()) start_next();
    refuse(error);
  }
}

/// Does the one part of a change that the outside world can refuse.
void SettingsEditor::try_out(const Request& request) {
  config::require_changeable(settings_, *request.change, request.local_client);
  config::Settings changed = settings_;
  config::apply_saved_change(changed, *request.change);
  config::check_settings(changed);
  std::set<std::string> named_keys;
  for (const auto& item : request.change->items()) named_keys.insert(item.key());
  if (concerns_network(*request.change)) effects_.listen(changed, named_keys);
}

// It takes its turn with reloads, so that a reload which read the old file cannot finish after this change.
void SettingsEditor::save(const Request& request) {
  reloader_.run_in_turn([this, &scheduler = scheduler_, folder = settings_.data_dir, change = request.change] {
    std::optional<std::string> failure;
    try {
      const std::string text = config::saved_settings_text(config::read_saved_settings(folder), *change);
      platform::write_private_file(config::saved_settings_file(folder), text);
    } catch (const std::exception& error) {
      failure = error.what();
    }
    scheduler.post([this, failure] { finish(failure); });
  });
}

void SettingsEditor::finish(const std::optional<std::string>& failure) {
  const Request request = std::move(requests_.front());
  if (!failure) {
    config::apply_saved_change(settings_, *request.change);
    spdlog::info("settings saved: {}", to_text(*request.change));
    effects_.follow();
  } else if (concerns_network(*request.change)) {
    refusing_to([](const Error& error) { spdlog::error("{}", error.what()); }, effects_.listen)(
        settings_, std::set<std::string>());
  }
  requests_.pop_front();
  if (!requests_.empty()) start_next();
  if (failure) return request.reply.refuse(Error(ErrorKind::busy, "nothing was changed: " + *failure));
  request.reply.done(settings_);
}

}  // namespace loftwire::server
