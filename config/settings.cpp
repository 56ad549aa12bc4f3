#include "config/settings.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/json/conditions.hpp"
#include "formats/json/landscape.hpp"
#include "golf/bay.hpp"
#include "protocol/catalogue/protocols.hpp"
#include "protocol/network/host_port.hpp"
#include "protocol/network/ip_address.hpp"

namespace loftwire::config {
namespace {

constexpr std::array<std::string_view, 3> terminator_names{"none", "lf", "crlf"};
constexpr std::array<std::string_view, 6> log_level_names{"trace", "debug", "info", "warn", "error", "off"};
constexpr std::array<std::string_view, 2> log_format_names{"text", "json"};
constexpr int max_port = 65535;
constexpr std::size_t max_listed = 1000;
constexpr std::size_t max_targets = 24;
constexpr std::size_t max_path_bytes = 4096;
constexpr std::size_t max_address_bytes = 255;

/// Keeps the address in the spelling that connections report, so that the two can be compared as text.
bool read_address(const Json& json, std::string& address) {
  const auto parsed = json.is_string() ? protocol::IpAddress::parse(json.get<std::string>()) : std::nullopt;
  if (parsed) address = parsed->text();
  return parsed.has_value();
}

void add_bind(JsonBinder& binder, std::vector<std::string>& addresses) {
  const auto read = [&addresses](const Json& json) {
    addresses.clear();
    return !json.empty() && !json.is_object() && json.size() <= max_listed &&
           std::all_of(json.begin(), json.end(),
                       [&](const Json& item) { return read_address(item, addresses.emplace_back()); });
  };
  binder.custom("bind", R"(an IP address or a list of them, such as ["0.0.0.0", "::"])", read,
                [&addresses] { return Json(addresses); });
}

void add_monitor(JsonBinder& binder, MonitorSettings& monitor) {
  const auto read_ports = [&monitor](const Json& json) {
    const auto is_port = [](const Json& item) { return item.is_number_integer() && item >= 0 && item <= max_port; };
    if (json.empty() || json.is_object() || json.size() > max_listed) return false;
    if (!std::all_of(json.begin(), json.end(), is_port)) return false;
    monitor.ports.assign(json.begin(), json.end());
    monitor.ports_needed = PortsNeeded::all;
    return true;
  };
  binder.custom("monitor.ports", "a port from 0 to 65535 or a list of them, such as [921, 49152]", read_ports,
                [&monitor] { return Json(monitor.ports); });
  for (const auto* kind : protocol::other_protocols()) {
    binder.integer(protocol::port_setting(*kind), monitor.other_ports[std::string(kind->id)], 0, max_port);
  }
  binder.integer("monitor.reply_gap_ms", monitor.reply_gap_ms, 0, 1000);
  binder.choice("monitor.reply_terminator", monitor.reply_terminator, terminator_names);
  binder.number("monitor.duplicate_window_s", monitor.duplicate_window_s, 0, 600);
  binder.number("monitor.max_shots_per_second", monitor.max_shots_per_second, 0, 1e6);
  binder.integer("monitor.max_connections", monitor.max_connections, 1, 100'000);
  binder.text("monitor.forward", monitor.forward, max_address_bytes);
  binder.texts("monitor.dial", monitor.dial, max_listed, max_address_bytes);
  binder.text("monitor.record", monitor.record, max_path_bytes);
  binder.texts("monitor.allow", monitor.allow, max_listed, max_address_bytes);
}

void add_http(JsonBinder& binder, HttpSettings& http) {
  binder.integer("http.port", http.port, 0, max_port);
  binder.texts("http.allowed_hosts", http.allowed_hosts, max_listed, max_address_bytes);
  binder.texts("http.allowed_origins", http.allowed_origins, max_listed, max_address_bytes);
  binder.number("http.request_timeout_s", http.request_timeout_s, 0.1, 3600);
  binder.number("http.idle_timeout_s", http.idle_timeout_s, 0.1, 3600);
  binder.integer("http.max_connections", http.max_connections, 1, 100'000);
  binder.text("http.web_dir", http.web_dir, max_path_bytes);
}

JsonBinder target_binder(physics::Circle& target) {
  JsonBinder binder;
  formats::add_point(binder, "centre", target.centre).required();
  binder.number("radius_m", target.radius_m, 0.5, 50).required();
  return binder;
}

JsonBinder named_bay_binder(golf::NamedBay& bay) {
  JsonBinder binder;
  binder.text("id", bay.id, golf::max_name_bytes).required();
  binder.text("name", bay.name, golf::max_name_bytes);
  binder.integer("port", bay.port, 0, max_port);
  binder.custom(
      "address", "an IP address",
      [&bay](const Json& json) { return json.is_null() || read_address(json, bay.address); },
      [&bay] { return bay.address.empty() ? Json() : Json(bay.address); });
  binder.text("device", bay.device, golf::max_name_bytes);
  binder.text("player", bay.player, golf::max_name_bytes);
  binder.choice("hand", bay.hand, golf::hand_codes);
  binder.text("forward", bay.forward, max_address_bytes);
  return binder;
}

void check_host_port(std::string_view key, const std::string& address) {
  if (protocol::HostPort::parse(address)) return;
  throw InputError(fmt::format("{} takes HOST:PORT, such as 192.168.1.20:921, not \"{}\"", key, address));
}

void check_addresses(const Settings& settings) {
  if (!settings.monitor.forward.empty()) check_host_port("monitor.forward", settings.monitor.forward);
  for (const std::string& address : settings.monitor.dial) check_host_port("monitor.dial", address);
  for (const golf::NamedBay& bay : settings.bays.plan.named) {
    if (!bay.forward.empty()) check_host_port("bays.named: forward", bay.forward);
  }
  for (const std::string& range : settings.monitor.allow) {
    if (protocol::IpRange::parse(range)) continue;
    throw InputError(fmt::format("monitor.allow takes addresses or ranges such as 192.168.0.0/16, not \"{}\"", range));
  }
  for (const auto& [key, address] : settings.maps.urls()) {
    if (address.empty() || !origin_of(address).empty()) continue;
    throw InputError(
        fmt::format("maps.{} takes an address such as https://example.org/path, or null, not \"{}\"", key, address));
  }
  const std::string& url = settings.public_url;
  if (!url.empty() && !url.starts_with("http://") && !url.starts_with("https://")) {
    throw InputError(fmt::format("public_url takes an address such as http://192.168.1.20:8921, not \"{}\"", url));
  }
}

void check_ports(const Settings& settings) {
  std::vector<int> ports = settings.monitor.all_ports();
  ports.insert(ports.end(), {settings.stream.port, settings.http.port});
  for (const int port : ports) {
    if (port != 0 && std::count(ports.begin(), ports.end(), port) > 1) {
      throw InputError(
          fmt::format("port {} is named twice among the monitors' ports, stream.port and http.port", port));
    }
  }
}

void check_named_bays(const Settings& settings) {
  const std::vector<int> ports = settings.monitor.all_ports();
  std::set<std::string_view> ids;
  for (const golf::NamedBay& bay : settings.bays.plan.named) {
    if (bay.id.empty()) throw InputError("bays.named: a bay has an empty id");
    if (!ids.insert(bay.id).second) throw InputError(fmt::format("bays.named: two bays have the id \"{}\"", bay.id));
    if (bay.port != 0 && std::find(ports.begin(), ports.end(), bay.port) == ports.end()) {
      throw InputError(fmt::format("bays.named: bay \"{}\" has port {}; add it to monitor.ports", bay.id, bay.port));
    }
  }
  if (std::cmp_greater(ids.size(), settings.bays.max)) {
    throw InputError(fmt::format("bays.named has {} bays; raise bays.max", ids.size()));
  }
}

}  // namespace

std::vector<physics::Circle> default_targets() {
  // Further ones lie nearer the centre line, so that none hides another from the tee.
  constexpr std::array bearings_deg{-14.0, 13.0, -9.5, 8.8, -5.0, 4.8};
  const auto to_centimetres = [](double metres) { return std::round(100 * metres) / 100; };
  std::vector<physics::Circle> targets;
  for (const double bearing_deg : bearings_deg) {
    const auto step = static_cast<double>(targets.size() + 1);
    const double distance_m = 50 * step * physics::units::yard;
    const double bearing = bearing_deg * physics::units::degree;
    targets.push_back(
        {{to_centimetres(distance_m * std::cos(bearing)), to_centimetres(distance_m * std::sin(bearing))}, 5 + step});
  }
  return targets;
}

std::string origin_of(std::string_view url) {
  if (!url.starts_with("http://") && !url.starts_with("https://")) return {};
  const std::size_t host = url.find("//") + 2;
  const std::string origin = lower_case(url.substr(0, url.find_first_of("/?", host)));
  const bool is_plain = origin.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-:", host) == std::string::npos;
  return is_plain && origin.size() > host ? origin : "";
}

std::optional<int> MonitorSettings::port_of(std::string_view protocol) const {
  const auto found = other_ports.find(protocol);
  return found == other_ports.end() ? std::nullopt : found->second;
}

std::vector<int> MonitorSettings::all_ports() const {
  std::vector<int> all = ports;
  for (const auto& [protocol, port] : other_ports) {
    if (port) all.push_back(*port);
  }
  return all;
}

Source Settings::source_of(std::string_view key) const {
  const auto found = sources.find(key);
  return found == sources.end() ? Source::built_in : found->second;
}

JsonBinder settings_binder(Settings& settings) {
  JsonBinder binder;
  add_bind(binder, settings.bind);
  binder.text("public_url", settings.public_url, max_address_bytes);
  binder.text("public_monitor_address", settings.public_monitor_address, max_address_bytes);
  binder.text("data_dir", settings.data_dir, max_path_bytes);
  binder.integer("workers", settings.workers, 1, 256);
  binder.integer("max_queued_shots", settings.max_queued_shots, 1, 100'000);
  binder.choice("log.level", settings.log_level, log_level_names);
  binder.choice("log.format", settings.log_format, log_format_names);
  binder.text("log.file", settings.log_file, max_path_bytes);
  add_monitor(binder, settings.monitor);
  binder.integer("stream.port", settings.stream.port, 0, max_port);
  binder.integer("stream.max_queue_kb", settings.stream.max_queue_kb, 16, 1024 * 1024);
  binder.number("stream.stall_timeout_s", settings.stream.stall_timeout_s, 0.1, 3600);
  binder.integer("stream.max_connections", settings.stream.max_connections, 1, 100'000);
  add_http(binder, settings.http);
  binder.flag("access.watching_needs_token", settings.watching_needs_token);
  binder.flag("access.private_history", settings.private_history);
  binder.flag("bookings.required", settings.booking_required);
  binder.flag("ratings.on_upload", settings.rate_on_upload);
  binder.list("range.targets", settings.range.targets, max_targets, target_binder);
  binder.flag("range.targets_are_greens", settings.range.targets_are_greens);
  binder.choice("bays.assign", settings.bays.plan.assign, golf::assign_names);
  binder.list("bays.named", settings.bays.plan.named, max_listed, named_bay_binder);
  binder.integer("bays.max", settings.bays.max, 1, 100'000);
  binder.number("bays.expire_minutes", settings.bays.expire_minutes, 0, 525'600);
  binder.number("store.session_gap_minutes", settings.store.session_gap_minutes, 0.001, 1440);
  binder.number("store.ack_wait_s", settings.store.ack_wait_s, 0.1, 3600);
  binder.integer("store.max_backlog", settings.store.max_backlog, 1, 1'000'000);
  binder.flag("backups.daily", settings.backups.daily);
  binder.integer("backups.keep", settings.backups.keep, 1, 365);
  binder.flag("setup.done", settings.setup.done);
  binder.text("setup.monitor", settings.setup.monitor, golf::max_name_bytes);
  binder.choice("display.distance", settings.display.distance, DisplayUnits::distance_names);
  binder.choice("display.speed", settings.display.speed, DisplayUnits::speed_names);
  binder.choice("display.height", settings.display.height, DisplayUnits::height_names);
  binder.choice("display.temperature", settings.display.temperature, DisplayUnits::temperature_names);
  binder.text("maps.search_url", settings.maps.search_url, max_path_bytes);
  binder.text("maps.overpass_url", settings.maps.overpass_url, max_path_bytes);
  binder.text("maps.terrain_url", settings.maps.terrain_url, max_path_bytes);
  binder.text("maps.lidar_url", settings.maps.lidar_url, max_path_bytes);
  binder.choice("bag", settings.bag, golf::bag_preset_names);
  binder.flag("demo.on", settings.demo.on);
  binder.text("demo.course", settings.demo.course, golf::max_name_bytes);
  binder.integer("demo.seed", settings.demo.seed, 0, 1'000'000'000);
  binder.number("demo.pause_s", settings.demo.pause_s, 0, 600);
  formats::add_condition_fields(binder, settings.conditions);
  formats::add_landscape_fields(binder, "ground.", settings.landscape);
  binder.text("ball.profile", settings.ball_profile, max_path_bytes);
  return binder;
}

void check_settings(const Settings& settings) {
  check_addresses(settings);
  check_ports(settings);
  check_named_bays(settings);
}

}  // namespace loftwire::config
