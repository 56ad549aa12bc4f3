#include "server/monitor/doctor/findings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "protocol/catalogue/protocols.hpp"
#include "server/net/addresses.hpp"

namespace loftwire::server {
namespace {

using analysis::Finding;
using Level = Finding::Level;

/// A connection that has played nothing for this long gets the usual hints.
constexpr std::chrono::seconds quiet_spell{60};

/// Some devices connect only to send a shot. They count as being there for this long after one.
constexpr std::chrono::minutes recent_spell{5};

Finding wrong_protocol_finding(const protocol::monitor::ProtocolKind& kind, const Ports& ports) {
  std::optional<int> port;
  if (&kind == &protocol::open_connect() && !ports.monitor.empty()) port = ports.monitor.front();
  if (const auto found = ports.other_protocols.find(kind.id); found != ports.other_protocols.end())
    port = found->second;
  const std::string setting = protocol::port_setting(kind);
  const std::string advice =
      port ? fmt::format("Give it port {}.", *port)
           : fmt::format("Turn that on in Settings ({}), and give it its port, which is usually {}.", setting,
                         kind.usual_port);
  return {.code = "wrong_protocol",
          .text = fmt::format("It speaks {}, which has another port. {}", kind.name, advice),
          .values = {{"protocol", std::string(kind.id)},
                     {"setting", setting},
                     {"port", static_cast<double>(port.value_or(kind.usual_port))}}};
}

/// One good shot does not clear a connector that loses every other one.
std::optional<Finding> refusal_finding(const ConnectionLog& log) {
  using Kind = formats::Verdict::Kind;
  constexpr int shots_lately = 5;
  int shots = 0;
  int refused = 0;
  std::string latest_reason;
  for (const ConnectionLog::Message& message : log.messages) {
    if (message.kind == Kind::status || (message.kind == Kind::club_data && shots > 0)) continue;
    if (message.kind == Kind::refused || message.kind == Kind::malformed) {
      if (shots == 0)
        return Finding{"refused", Level::problem, "Its last shot was not played: " + message.reason + "."};
      if (refused++ == 0) latest_reason = message.reason;
    }
    if (++shots == shots_lately) break;
  }
  if (refused < 2) return std::nullopt;
  return Finding{
      "refused", Level::problem,
      fmt::format("{} of its last {} shots were not played. The latest reason: {}.", refused, shots, latest_reason)};
}

bool is_full_swing_monitor(const ConnectionLog& log) { return log.is_monitor && !log.protocol->joins_a_monitor; }

/// A unit that is only suspected is no problem yet, but the summary must name it.
std::vector<Finding> doubts_about(const Doctor::DeviceReport& device) {
  std::vector<Finding> doubts;
  for (const Finding& finding : device.findings) {
    if (finding.code == "speed_unit" && finding.level == Level::hint)
      doubts.push_back({finding.code, Level::hint, finding.text});
  }
  doubts.insert(doubts.end(), device.unseen.begin(), device.unseen.end());
  return doubts;
}

std::size_t count_problems(const std::vector<Finding>& findings) {
  return std::ranges::count(findings, Level::problem, &Finding::level);
}

}  // namespace

std::vector<Finding> server_findings(const Doctor& doctor, const config::Settings& settings, const Ports& ports) {
  const bool nobody = doctor.open_logs().empty();
  std::vector<Finding> found;
  for (const Doctor::TurnedAway& monitor : doctor.turned_away()) {
    const Level level = Clock::now() - monitor.time < recent_spell ? Level::problem : Level::hint;
    found.push_back({"turned_away", level, "A monitor was turned away: " + monitor.reason + "."});
  }
  for (const auto& [address, problem] : doctor.dials()) {
    if (problem.empty()) continue;
    found.push_back({"dial_failed", Level::problem,
                     fmt::format("The monitor at {} cannot be reached: {}. Loftwire keeps trying.", address, problem)});
  }
  for (const std::string& problem : ports.problems_now()) {
    found.push_back({"port_not_bound", nobody ? Level::problem : Level::hint, "Loftwire " + problem + "."});
  }
  if (!nobody) return found;
  if (loopback_only(settings)) {
    found.push_back(
        {"loopback_only", Level::hint,
         "Only this computer can connect. For a connector on another device, let other devices in under Settings, or "
         "start Loftwire with --lan."});
  }
  if (ports.monitor.empty()) return found;
  found.push_back(
      {"no_monitor", Level::hint,
       fmt::format(
           "No monitor is connected. Point its connector at {}, port {}, and let that port through the firewall.",
           monitor_address(settings).value_or("the container's host"), fmt::join(ports.monitor, " or "))});
  return found;
}

std::vector<Finding> connection_findings(const ConnectionLog& log, const BayRegistry& bay_registry,
                                         const Ports& ports) {
  using Kind = formats::Verdict::Kind;
  if (log.cured) return {};
  if (log.mistaken_protocol != nullptr) return {wrong_protocol_finding(*log.mistaken_protocol, ports)};
  std::vector<Finding> found;
  if (std::optional<Finding> refusal = refusal_finding(log)) found.push_back(std::move(*refusal));
  const auto latest = std::find_if(log.messages.begin(), log.messages.end(),
                                   [](const auto& each) { return each.kind != Kind::status; });
  if (latest != log.messages.end() && latest->kind == Kind::ignored && log.protocol->joins_a_monitor) {
    found.push_back(
        {"putter_not_selected", Level::hint, "Its last putt was ignored. Choose the putter before putting."});
  }
  if (!log.closed.empty()) return found;
  if (!log.relay_problem.empty()) {
    found.push_back({"relay_down", Level::problem,
                     fmt::format("The simulator at {} is down ({}), so Loftwire answers by itself.", log.relay_to,
                                 log.relay_problem)});
  }
  if (!log.last_heard) {
    found.push_back({"silent", Level::hint,
                     "It is connected, but has sent nothing. Check that the connector has found the monitor itself."});
  }
  const golf::Bay* bay = log.bay ? bay_registry.find(*log.bay) : nullptr;
  const bool has_played =
      std::any_of(log.messages.begin(), log.messages.end(), [](const auto& each) { return each.kind == Kind::shot; });
  if (bay == nullptr || log.protocol != &protocol::open_connect() ||
      (has_played && Clock::now() - log.last_shot < quiet_spell))
    return found;
  if (bay->setup.club == golf::Club::pt) {
    found.push_back(
        {"putter_still_selected", Level::hint,
         "The putter is selected, and some connectors then send only putts. For a full shot, choose another club."});
  } else {
    found.push_back({"putter_not_selected", Level::hint,
                     "If putts do not arrive, choose the putter: connectors drop them until then."});
  }
  return found;
}

Health health_of(const Doctor::DeviceReport& device) {
  if (count_problems(device.findings) > 0) return Health::problems;
  return device.unseen.empty() ? Health::well : Health::unproven;
}

DoctorSummary summarise(const Doctor& doctor, const config::Settings& settings, const Ports& ports,
                        const BayRegistry& bay_registry) {
  DoctorSummary summary{.problems = count_problems(server_findings(doctor, settings, ports))};
  const auto lacks = [&](const Finding& finding) {
    if (std::ranges::count(summary.unseen, finding.code, &Finding::code) == 0) summary.unseen.push_back(finding);
  };
  const bool any_connected = std::ranges::any_of(doctor.open_logs(), is_full_swing_monitor);
  bool any_counts = any_connected;
  for (const ConnectionLog& log : doctor.open_logs()) {
    summary.problems += count_problems(connection_findings(log, bay_registry, ports));
    // Beside a monitor, a client that has never acted as one is taken for a button box or a scoreboard.
    if (log.is_monitor ? log.last_heard && log.bay : any_connected) continue;
    any_counts = true;
    lacks({"no_shot_yet", Level::hint, "No shot has been played from the monitor yet."});
  }
  for (const ConnectionLog& log : doctor.closed_logs()) {
    if (std::chrono::system_clock::now() - log.last_heard.value_or(log.connected_at) > recent_spell) continue;
    summary.problems += count_problems(connection_findings(log, bay_registry, ports));
  }
  // A test shot, or another device that has come and gone, does not stand in the way of one that is connected.
  for (const auto& [key, device] : doctor.devices()) {
    summary.problems += count_problems(device.findings);
    const bool counts =
        any_connected ? device.connected : device.last_shot && Clock::now() - *device.last_shot < recent_spell;
    if (!counts || device.sends_only_putts) continue;
    any_counts = true;
    std::ranges::for_each(doubts_about(device), lacks);
  }
  if (!any_counts) lacks({"no_monitor", Level::hint, "No monitor is connected."});
  summary.health = summary.problems > 0 ? Health::problems : summary.unseen.empty() ? Health::well : Health::unproven;
  return summary;
}

}  // namespace loftwire::server
