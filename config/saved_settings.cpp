#include "config/saved_settings.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json_binder.hpp"
#include "base/text.hpp"
#include "config/file.hpp"
#include "protocol/catalogue/protocols.hpp"

namespace loftwire::config {
namespace {

constexpr std::size_t max_saved_bytes = std::size_t{1024} * 1024;

std::vector<std::string> savable_keys() {
  std::vector<std::string> keys{"bind",
                                "monitor.ports",
                                "monitor.dial",
                                "monitor.forward",
                                "air.altitude_m",
                                "backups.daily",
                                "backups.keep",
                                "setup.done",
                                "setup.monitor",
                                "display.distance",
                                "display.speed",
                                "display.height",
                                "display.temperature",
                                "access.private_history",
                                "monitor.allow",
                                "bookings.required"};
  for (const auto* kind : protocol::other_protocols()) keys.push_back(protocol::port_setting(*kind));
  return keys;
}

/// Whoever sets these can make the server connect to any address that it can reach.
bool is_for_local_clients(std::string_view key) { return key == "monitor.dial" || key == "monitor.forward"; }

const Json& value_at_key(const Json& nested, std::string_view key) {
  const Json* value = &nested;
  for (const std::string_view name : split(key, '.')) value = &value->at(std::string(name));
  return *value;
}

void require_savable_keys(const Json& change) {
  if (!change.is_object()) throw InputError("expected a JSON object, not " + quote(change));
  const std::vector<std::string> owned = savable_keys();
  const std::vector<std::string_view> keys(owned.begin(), owned.end());
  for (const auto& item : change.items()) {
    if (std::ranges::find(keys, item.key()) != keys.end()) continue;
    throw InputError(fmt::format("\"{}\" is not a setting that can be saved; the nearest is {}",
                                 printable(item.key(), 60), nearest(item.key(), keys)));
  }
}

}  // namespace

std::filesystem::path saved_settings_file(const std::filesystem::path& data_dir) {
  return data_dir / "saved-settings.json";
}

Json read_saved_settings(const std::filesystem::path& data_dir) {
  const std::filesystem::path file = saved_settings_file(data_dir);
  // A user may run a command with the service's settings, and be unable to look into its data folder.
  if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) return Json::object();
  const std::string text = read_file(file, max_saved_bytes);
  try {
    Json saved = parse_json(text);
    Settings trial;
    apply_saved_change(trial, known_saved_settings(saved));
    return saved;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}. Correct that file, or delete it and choose the settings again on the page",
                                 printable(file.string(), 4096), error.what()));
  }
}

Json known_saved_settings(const Json& saved) {
  if (!saved.is_object()) throw InputError("expected a JSON object, not " + quote(saved));
  Json known = Json::object();
  for (const std::string& key : savable_keys()) {
    if (saved.contains(key)) known[key] = saved[key];
  }
  return known;
}

std::string saved_settings_text(Json saved, const Json& change) {
  saved.merge_patch(change);
  return to_text(saved, 2) + '\n';
}

void apply_saved_change(Settings& settings, const Json& change) {
  require_savable_keys(change);
  const JsonBinder binder = settings_binder(settings);
  Settings defaults;
  const Json default_values = settings_binder(defaults).values();
  for (const auto& item : change.items()) {
    const std::string& key = item.key();
    const bool to_default = item.value().is_null();
    binder.read(Json::object({{key, to_default ? value_at_key(default_values, key) : item.value()}}));
    settings.sources[key] = to_default ? Source::built_in : Source::saved;
    // Another program may take a port after it was chosen. The page must still open, to say so and offer another.
    if (key == "monitor.ports") settings.monitor.ports_needed = PortsNeeded::none;
    // One network's address may be gone tomorrow, and the page with it.
    if (key == "bind" && settings.bind != loopback_addresses && settings.bind != all_addresses) {
      throw InputError(R"(bind can be saved only as ["127.0.0.1", "::1"] or ["0.0.0.0", "::"])");
    }
  }
}

void require_changeable(const Settings& settings, const Json& change, bool local) {
  require_savable_keys(change);
  for (const auto& item : change.items()) {
    const std::string& key = item.key();
    if (is_for_local_clients(key) && !local) {
      throw Error(ErrorKind::forbidden, key + " can be changed only on the computer that runs Loftwire");
    }
    const Source source = settings.source_of(key);
    if (source <= Source::saved) continue;
    const char* setter = source == Source::config_file   ? "the config file"
                         : source == Source::environment ? "the environment"
                                                         : "a flag on the command line";
    throw Error(ErrorKind::conflict, fmt::format("{} is set by {}, which overrides what is saved here", key, setter));
  }
}

std::string savable_settings_document(Settings settings, bool local) {
  const Json values = settings_binder(settings).values();
  Json described = Json::object();
  for (const std::string_view key : savable_keys()) {
    const Source source = settings.source_of(key);
    described[std::string(key)] = {{"value", value_at_key(values, key)},
                                   {"source", source_names.at(static_cast<std::size_t>(source))},
                                   {"changeable", source <= Source::saved && (local || !is_for_local_clients(key))}};
  }
  return to_text(Json{{"settings", described}});
}

}  // namespace loftwire::config
