#include "config/load.hpp"

#include <algorithm>
#include <filesystem>
#include <thread>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json_binder.hpp"
#include "base/text.hpp"
#include "config/balls.hpp"
#include "config/file.hpp"
#include "config/landscape.hpp"
#include "config/saved_settings.hpp"

namespace loftwire::config {
namespace {

constexpr std::size_t max_settings_bytes = std::size_t{1024} * 1024;
constexpr std::string_view variable_prefix = "LOFTWIRE_";

std::string default_data_dir(const std::map<std::string, std::string>& environment) {
  const auto folder = [&](const char* variable) {
    return std::filesystem::path(environment.contains(variable) ? environment.at(variable) : "");
  };
#ifdef _WIN32
  return (folder("LOCALAPPDATA") / "Loftwire").string();
#else
  if (folder("XDG_DATA_HOME").is_absolute()) return folder("XDG_DATA_HOME") / "loftwire";
  return folder("HOME") / ".local" / "share" / "loftwire";
#endif
}

/// One core is left for the I/O thread. A shot takes microseconds, so more than eight workers would only idle.
int default_workers() { return std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - 1, 2, 8); }

/// LOFTWIRE_AIR__ALTITUDE_M is air.altitude_m.
std::string key_of_variable(std::string_view variable) {
  std::string key = lower_case(variable.substr(variable_prefix.size()));
  for (auto at = key.find("__"); at != std::string::npos; at = key.find("__", at)) key.replace(at, 2, ".");
  return key;
}

/// A file that a settings file names is looked for beside it, wherever the command is run.
void resolve_beside(const std::filesystem::path& settings_file, std::string& name) {
  if (!name.empty()) name = (std::filesystem::absolute(settings_file).parent_path() / name).string();
}

physics::LandscapePlan plan_with_targets(const Settings& settings) {
  physics::LandscapePlan plan = settings.landscape;
  if (!settings.range.targets_are_greens) return plan;
  for (const physics::Circle& target : settings.range.targets) plan.areas.push_back({physics::Surface::green, target});
  return plan;
}

Json values_of(Settings settings) { return settings_binder(settings).values(); }

/// The keys, with dots, whose values differ between two objects of one shape.
std::vector<std::string> differing_keys(const Json& before, const Json& after) {
  std::vector<std::string> keys;
  for (const auto& item : after.items()) {
    const Json& was = before.at(item.key());
    if (was.is_object() && item.value().is_object()) {
      for (const std::string& key : differing_keys(was, item.value())) keys.push_back(item.key() + "." + key);
    } else if (was != item.value()) {
      keys.push_back(item.key());
    }
  }
  return keys;
}

void read_sources(const Sources& sources, Settings& settings) {
  const JsonBinder binder = settings_binder(settings);
  const auto note = [&](Source source, const std::vector<std::string>& keys) {
    for (const std::string& key : keys) settings.sources[key] = source;
  };
  if (!sources.file.empty()) {
    const std::string text = read_file(sources.file, max_settings_bytes);
    note(Source::config_file, within(printable(sources.file), [&] { return binder.read(parse_json(text)); }));
    resolve_beside(sources.file, settings.landscape.terrain.heightmap.file);
    if (!shipped_ball(settings.ball_profile)) resolve_beside(sources.file, settings.ball_profile);
  }
  for (const auto& variable : sources.environment) {
    if (!variable.first.starts_with(variable_prefix)) continue;
    const auto read = [&] { return binder.read_text(key_of_variable(variable.first), variable.second); };
    note(Source::environment, within(printable(variable.first), read));
  }
  for (const std::string_view assignment : sources.assignments) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
      throw InputError("--set takes KEY=VALUE, not \"" + printable(assignment) + "\"");
    }
    note(Source::flag, binder.read_text(assignment.substr(0, equals), assignment.substr(equals + 1)));
  }
}

/// They rank lowest but are read last, because the other sources say where the data folder is.
void add_saved_settings(Settings& settings) {
  Json saved = known_saved_settings(read_saved_settings(settings.data_dir));
  for (const auto& overridden : settings.sources) saved.erase(overridden.first);
  apply_saved_change(settings, saved);
}

}  // namespace

Settings load_settings(const Sources& sources) {
  Settings settings{.data_dir = default_data_dir(sources.environment), .workers = default_workers()};
  read_sources(sources, settings);
  add_saved_settings(settings);
  check_settings(settings);
  settings.conditions.landscape = load_landscape(plan_with_targets(settings));
  settings.conditions.ball = load_ball(settings.ball_profile);
  return settings;
}

Reloaded reload_settings(Settings& running, const Settings& fresh) {
  const Json before = values_of(running);
  const auto landscape = running.conditions.landscape;
  running.conditions = fresh.conditions;
  running.conditions.landscape = landscape;
  running.ball_profile = fresh.ball_profile;
  running.bays = fresh.bays;
  const Json after = values_of(running);
  Reloaded reloaded{differing_keys(before, after), differing_keys(after, values_of(fresh))};
  auto sources = fresh.sources;
  for (const std::string& key : reloaded.need_restart) sources[key] = running.source_of(key);
  running.sources = std::move(sources);
  return reloaded;
}

std::string settings_text(Settings settings) { return to_text(values_of(std::move(settings)), 2); }

}  // namespace loftwire::config
