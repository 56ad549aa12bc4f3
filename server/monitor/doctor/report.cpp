#include "server/monitor/doctor/report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/timestamp.hpp"
#include "formats/json/corrections.hpp"
#include "server/net/addresses.hpp"

namespace loftwire::server {
namespace {

using analysis::Finding;
using Level = Finding::Level;

/// A connection that has played nothing for this long gets the usual hints.
constexpr std::chrono::seconds quiet_spell{60};

std::vector<Finding> server_findings(const Doctor& doctor, const config::Settings& settings, const Ports& ports) {
  const bool nobody = doctor.open_logs().empty();
  std::vector<Finding> found;
  for (const std::string& reason : doctor.turned_away()) {
    found.push_back({"turned_away", Level::problem, "A monitor was turned away: " + reason + "."});
  }
  for (const auto& [address, problem] : doctor.dials()) {
    if (problem.empty()) continue;
    found.push_back({"dial_failed", Level::problem,
                     fmt::format("The monitor at {} cannot be reached: {}. Loftwire keeps trying.", address, problem)});
  }
  for (const std::string& problem : ports.problems) {
    found.push_back({"port_not_bound", nobody ? Level::problem : Level::hint, "Loftwire " + problem + "."});
  }
  if (!nobody) return found;
  if (loopback_only(settings)) {
    found.push_back(
        {"loopback_only", Level::hint,
         "Only this computer can connect. For a connector on another device, let other devices in under Settings, or "
         "start Loftwire with --lan."});
  }
  found.push_back(
      {"no_monitor", Level::hint,
       fmt::format(
           "No monitor is connected. Point its connector at {}, port {}, and let that port through the firewall.",
           monitor_address(settings).value_or("the container's host"), fmt::join(ports.monitor, " or "))});
  return found;
}

std::vector<Finding> connection_findings(const ConnectionLog& log, const BayRegistry& bay_registry) {
  using Kind = formats::Verdict::Kind;
  std::vector<Finding> found;
  const auto latest = std::find_if(log.messages.begin(), log.messages.end(),
                                   [](const auto& each) { return each.kind != Kind::status; });
  if (latest != log.messages.end() && (latest->kind == Kind::refused || latest->kind == Kind::malformed)) {
    found.push_back({"refused", Level::problem, "Its last shot was not played: " + latest->reason + "."});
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
  if (bay == nullptr || (has_played && Clock::now() - log.last_shot < quiet_spell)) return found;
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

/// A suggestion holds only what it changes.
void write_findings(JsonWriter& out, const std::vector<Finding>& findings, golf::Corrections applied = {}) {
  out.key("findings").begin_array();
  for (Finding finding : findings) {
    out.begin_object()
        .key("code")
        .string(finding.code)
        .key("level")
        .string(finding.level == Level::problem ? "problem" : "hint");
    Json changes;
    if (finding.suggestion) {
      const Json before = formats::corrections_binder(applied).values();
      const Json after = formats::corrections_binder(*finding.suggestion).values();
      for (const auto& item : after.items()) {
        if (before[item.key()] != item.value()) changes[item.key()] = item.value();
      }
    }
    out.key("text").string(finding.text).key("suggestion").raw(to_text(changes)).end_object();
  }
  out.end_array();
}

std::pair<std::string_view, std::string> verdict_on(const ConnectionLog::Message& message) {
  using Kind = formats::Verdict::Kind;
  const physics::Launch& launch = message.launch;
  switch (message.kind) {
    case Kind::shot:
      return {"played", fmt::format("Played: {:.1f} mph, {:.1f}° up, {:.0f} rpm",
                                    launch.speed_mps / physics::units::mph, launch.vla_deg, launch.spin_rpm)};
    case Kind::club_data:
      return {"club_data",
              message.reason.empty() ? "Club data, added to the last shot" : "Club data, not added: " + message.reason};
    case Kind::status: return {"heartbeat", "A heartbeat or status: it holds no ball speed to play"};
    case Kind::duplicate: return {"duplicate", "The same shot again, byte for byte, so it was not played twice"};
    case Kind::ignored: return {"ignored", "Ignored: " + message.reason};
    case Kind::refused: return {"refused", "Refused: " + message.reason};
    case Kind::malformed: break;
  }
  return {"unreadable", "Unreadable: " + message.reason};
}

void write_message(JsonWriter& out, const ConnectionLog::Message& message) {
  const auto [verdict, text] = verdict_on(message);
  out.begin_object().key("time").string(iso_timestamp(message.time)).key("count").integer(message.count);
  out.key("raw").string(message.raw).key("verdict").string(verdict).key("text").string(text).key("shot_id");
  const golf::ShotId shot = message.shot ? *message.shot : 0;
  (shot == 0 ? out.null() : out.integer(shot)).key("reply").string(message.reply).end_object();
}

void write_connection(JsonWriter& out, const ConnectionLog& log, const BayRegistry& bay_registry, bool with_messages) {
  out.begin_object().key("id").integer(log.id).key("from").string(log.from.text());
  out.key("port").integer(log.from.local_port).key("dialled").boolean(log.dialled).key("device").string(log.device);
  log.bay ? out.key("bay").string(*log.bay) : out.key("bay").null();
  out.key("connected_at").string(iso_timestamp(log.connected_at)).key("last_heard");
  log.last_heard ? out.string(iso_timestamp(*log.last_heard)) : out.null();
  log.closed.empty() ? out.key("closed").null() : out.key("closed").string(log.closed);
  if (log.relay_to.empty()) {
    out.key("relay").null();
  } else {
    out.key("relay").begin_object().key("to").string(log.relay_to).key("up").boolean(log.relay_problem.empty());
    out.key("problem").string(log.relay_problem).end_object();
  }
  write_findings(out, connection_findings(log, bay_registry));
  out.key("messages").begin_array();
  for (std::size_t i = 0; with_messages && i < log.messages.size(); ++i) write_message(out, log.messages[i]);
  out.end_array().end_object();
}

void write_connections(JsonWriter& out, const Doctor& doctor, const BayRegistry& bay_registry) {
  const auto heard_at = [](const ConnectionLog& log) { return log.last_heard.value_or(ConnectionLog::Time::min()); };
  std::vector<ConnectionLog::Time> heard;
  for (const ConnectionLog& log : doctor.open_logs()) heard.push_back(heard_at(log));
  std::sort(heard.rbegin(), heard.rend());
  const ConnectionLog::Time too_old =
      heard.size() > max_detailed_logs ? heard[max_detailed_logs] : ConnectionLog::Time::min();
  out.key("connections").begin_array();
  for (const ConnectionLog& log : doctor.open_logs()) write_connection(out, log, bay_registry, heard_at(log) > too_old);
  for (const ConnectionLog& log : doctor.closed_logs()) write_connection(out, log, bay_registry, true);
  out.end_array();
}

}  // namespace

void write_corrections(JsonWriter& out, golf::Corrections corrections) {
  out.begin_object()
      .key("speed_unit")
      .string(golf::speed_unit_names.at(static_cast<std::size_t>(corrections.speed_unit)));
  out.key("aim_offset_deg").number(corrections.aim_offset_deg).key("mirror_hla").boolean(corrections.mirror_hla);
  out.key("mirror_spin").boolean(corrections.mirror_spin).key("min_speed_mps").number(corrections.min_speed_mps);
  out.key("estimate_zero_spin").boolean(corrections.estimate_zero_spin).end_object();
}

std::string doctor_report(const Doctor& doctor, const config::Settings& settings, const Ports& ports,
                          const BayRegistry& bay_registry) {
  JsonWriter out;
  out.begin_object().key("time").string(iso_timestamp(std::chrono::system_clock::now()));
  out.key("listening").begin_object().key("addresses").begin_array();
  for (const std::string& address : settings.bind) out.string(address);
  out.end_array().key("ports").begin_array();
  for (const int port : ports.monitor) out.integer(port);
  write_findings(out.end_array().end_object(), server_findings(doctor, settings, ports));

  out.key("dials").begin_array();
  for (const auto& [address, problem] : doctor.dials()) {
    out.begin_object().key("address").string(address).key("connected").boolean(problem.empty());
    out.key("problem").string(problem).end_object();
  }
  write_connections(out.end_array(), doctor, bay_registry);

  out.key("devices").begin_array();
  for (const auto& [key, findings] : doctor.findings()) {
    out.begin_object().key("bay").string(key.bay).key("device").string(key.device);
    write_corrections(out.key("corrections"), doctor.corrections(key));
    write_findings(out, findings, doctor.corrections(key));
    out.end_object();
  }
  return out.end_array().end_object().take();
}

}  // namespace loftwire::server
