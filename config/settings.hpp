#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "golf/bag.hpp"
#include "golf/bay_plan.hpp"
#include "physics/conditions.hpp"

namespace loftwire {
class JsonBinder;
}

namespace loftwire::config {

/// What follows each reply to a monitor.
enum class Terminator { none, lf, crlf };
enum class LogLevel { trace, debug, info, warn, error, off };
enum class LogFormat { text, json };

/// Where a setting came from. Each overrides those before it.
enum class Source { built_in, saved, config_file, environment, flag };
inline constexpr std::array<std::string_view, 5> source_names{"default", "saved", "config_file", "environment", "flag"};

/// How many of the monitors' ports must be free for the server to start.
enum class PortsNeeded { none, one, all };

/// 921 is GSPro's. 49152 needs no privilege, and is PiTrac's default.
inline constexpr std::array default_monitor_ports{921, 49152};

/// From 50 to 300 yd, on alternating sides.
std::vector<physics::Circle> default_targets();

struct MonitorSettings {
  std::vector<int> ports{default_monitor_ports.begin(), default_monitor_ports.end()};
  PortsNeeded ports_needed = PortsNeeded::one;
  std::map<std::string, std::optional<int>, std::less<>> other_ports;  ///< By the id of a protocol.
  int reply_gap_ms = 100;
  Terminator reply_terminator = Terminator::none;
  double duplicate_window_s = 5;
  double max_shots_per_second = 10;
  int max_connections = 2000;
  std::string forward;            ///< HOST:PORT of a simulator to relay to.
  std::vector<std::string> dial;  ///< Likewise of monitors that listen.
  std::string record;             ///< A file for their traffic.
  /// Loopback, and the private and link-local ranges.
  std::vector<std::string> allow{"127.0.0.0/8",    "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16",
                                 "169.254.0.0/16", "::1",        "fc00::/7",      "fe80::/10"};

  std::optional<int> port_of(std::string_view protocol) const;
  /// Those of every protocol.
  std::vector<int> all_ports() const;
};

struct StreamSettings {
  int port = 9210;
  int max_queue_kb = 8192;
  double stall_timeout_s = 30;
  int max_connections = 4000;
};

struct HttpSettings {
  int port = 8921;
  std::vector<std::string> allowed_hosts;
  std::vector<std::string> allowed_origins;
  double request_timeout_s = 10;
  double idle_timeout_s = 60;
  int max_connections = 4000;
  std::string web_dir;
};

struct RangeSettings {
  std::vector<physics::Circle> targets = default_targets();
  bool targets_are_greens = false;
};

struct StoreSettings {
  double session_gap_minutes = 30;
  int max_backlog = 20'000;
  double ack_wait_s = 1;
};

struct BackupSettings {
  bool daily = false;
  int keep = 7;  ///< How many of the daily ones.
};

/// What the page's set-up has been told.
struct SetupSettings {
  bool done = false;
  std::string monitor;  ///< The id of one of the page's recipes.
};

/// The units of every screen that has not chosen its own. Each is an index into the names below.
struct DisplayUnits {
  static constexpr std::array<std::string_view, 2> distance_names{"yd", "m"};
  static constexpr std::array<std::string_view, 3> speed_names{"mph", "km/h", "m/s"};
  static constexpr std::array<std::string_view, 2> height_names{"ft", "m"};
  static constexpr std::array<std::string_view, 2> temperature_names{"celsius", "fahrenheit"};
  std::size_t distance = 0;
  std::size_t speed = 0;
  std::size_t height = 0;
  std::size_t temperature = 0;
};

/// Where the page fetches courses from. An empty one is off.
struct MapSettings {
  std::string search_url = "https://nominatim.openstreetmap.org/search";
  std::string overpass_url = "https://overpass-api.de/api/interpreter";
  std::string terrain_url = "https://s3.amazonaws.com/elevation-tiles-prod/terrarium/{z}/{x}/{y}.png";
  std::string lidar_url =
      "https://elevation.nationalmap.gov/arcgis/rest/services/3DEPElevation/ImageServer/exportImage";

  /// Each, after its key within "maps".
  std::array<std::pair<std::string_view, std::string_view>, 4> urls() const {
    return {{{"search_url", search_url},
             {"overpass_url", overpass_url},
             {"terrain_url", terrain_url},
             {"lidar_url", lidar_url}}};
  }
};

/// The scheme, host and port of a web address. Empty if it is none, or has anything but those before its path.
std::string origin_of(std::string_view url);

struct BaySettings {
  golf::BayPlan plan;
  int max = 1000;
  double expire_minutes = 60;  ///< 0 is never.
};

struct DemoSettings {
  bool on = false;
  std::string course;  ///< Empty for the range.
  int seed = 2;        ///< Seed 1 would open with the widest push that the player has.
  double pause_s = 3;
};

/// Everything that a user can set. config/loftwire.example.json says what each key means. Port 0 is any free port.
struct Settings {
  std::vector<std::string> bind{"127.0.0.1", "::1"};
  std::string public_url;
  std::string public_monitor_address;
  std::string data_dir;
  int workers = 1;
  int max_queued_shots = 1024;
  LogLevel log_level = LogLevel::info;
  LogFormat log_format = LogFormat::text;
  std::string log_file;  ///< Empty for stderr.
  MonitorSettings monitor;
  StreamSettings stream;
  HttpSettings http;
  bool watching_needs_token = false;
  bool private_history = false;
  bool booking_required = false;
  bool rate_on_upload = true;
  RangeSettings range;
  BaySettings bays;
  StoreSettings store;
  BackupSettings backups;
  SetupSettings setup;
  DisplayUnits display;
  MapSettings maps;
  golf::BagPreset bag = golf::BagPreset::average;
  DemoSettings demo;
  physics::LandscapePlan landscape;      ///< As it was set. Loading builds `conditions.landscape` from it.
  std::string ball_profile = "premium";  ///< A shipped name or a file. Loading puts that ball in the conditions.
  physics::Conditions conditions;
  std::map<std::string, Source, std::less<>> sources;  ///< Of each key that is not at its default.

  Source source_of(std::string_view key) const;
};

/// Binds every public key to its member.
JsonBinder settings_binder(Settings& settings);

/// The values of `bind` for this computer alone, and for every network.
inline const std::vector<std::string> loopback_addresses{"127.0.0.1", "::1"};
inline const std::vector<std::string> all_addresses{"0.0.0.0", "::"};

/// Throws InputError where settings that are each valid contradict one another.
void check_settings(const Settings& settings);

}  // namespace loftwire::config
