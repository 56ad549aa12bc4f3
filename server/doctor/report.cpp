#include "server/doctor/report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "protocol/json/corrections.hpp"
#include "protocol/text/timestamp.hpp"
#include "server/system/addresses.hpp"

namespace loftwire::server {
namespace {

using play::Finding;
using protocol::JsonWriter;
using Level = Finding::Level;

/// A connection that has played nothing for this long gets the usual hints.
constexpr std::chrono::seconds quiet_spell{60};

std::vector<Finding> server_findings(const Doctor& doctor, const config::Settings& settings, const Ports& ports) {
  const bool nobody = doctor.open_visits().empty();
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
    found.push_back({"loopback_only", Level::hint,
                     "Only this computer can connect. For a connector on another device, start Loftwire with --lan."});
  }
  found.push_back(
      {"no_monitor", Level::hint,
       fmt::format(
           "No monitor is connected. Point its connector at {}, port {}, and let that port through the firewall.",
           monitor_address(settings).value_or("the container's host"), fmt::join(ports.monitor, " or "))});
  return found;
}

std::vector<Finding> visit_findings(const Visit& visit, const Roster& roster) {
  using Kind = protocol::openconnect::Report::Kind;
  std::vector<Finding> found;
  const auto latest = std::find_if(visit.messages.begin(), visit.messages.end(),
                                   [](const auto& each) { return each.kind != Kind::status; });
  if (latest != visit.messages.end() && (latest->kind == Kind::refused || latest->kind == Kind::malformed)) {
    found.push_back({"refused", Level::problem, "Its last shot was not played: " + latest->reason + "."});
  }
  if (!visit.closed.empty()) return found;
  if (!visit.relay_problem.empty()) {
    found.push_back({"relay_down", Level::problem,
                     fmt::format("The simulator at {} is down ({}), so Loftwire answers by itself.", visit.relay_to,
                                 visit.relay_problem)});
  }
  if (!visit.last_heard) {
    found.push_back({"silent", Level::hint,
                     "It is connected, but has sent nothing. Check that the connector has found the monitor itself."});
  }
  const play::Bay* bay = visit.bay ? roster.find(*visit.bay) : nullptr;
  const bool has_played =
      std::any_of(visit.messages.begin(), visit.messages.end(), [](const auto& each) { return each.shot != 0; });
  if (bay == nullptr || (has_played && Clock::now() - visit.last_shot < quiet_spell)) return found;
  if (bay->setup.club == play::Club::pt) {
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
void write_findings(JsonWriter& out, const std::vector<Finding>& findings, play::Corrections applied = {}) {
  out.key("findings").begin_array();
  for (Finding finding : findings) {
    out.begin_object()
        .key("code")
        .string(finding.code)
        .key("level")
        .string(finding.level == Level::problem ? "problem" : "hint");
    protocol::Json changes;
    if (finding.suggestion) {
      const protocol::Json before = protocol::corrections_form(applied).values();
      const protocol::Json after = protocol::corrections_form(*finding.suggestion).values();
      for (const auto& item : after.items()) {
        if (before[item.key()] != item.value()) changes[item.key()] = item.value();
      }
    }
    out.key("text").string(finding.text).key("suggestion").raw(protocol::to_text(changes)).end_object();
  }
  out.end_array();
}

std::pair<std::string_view, std::string> verdict_on(const Visit::Message& message) {
  using Kind = protocol::openconnect::Report::Kind;
  const physics::Launch& launch = message.launch;
  switch (message.kind) {
    case Kind::shot:
      return {"played", fmt::format("Played: {:.1f} mph, {:.1f}° up, {:.0f} rpm",
                                    launch.speed_mps / physics::units::mph, launch.vla_deg, launch.spin_rpm)};
    case Kind::club_data: return {"club_data", "Club data, added to the last shot"};
    case Kind::status: return {"heartbeat", "A heartbeat or status: it holds no ball speed to play"};
    case Kind::duplicate: return {"duplicate", "The same shot again, byte for byte, so it was not played twice"};
    case Kind::ignored: return {"ignored", "Ignored: " + message.reason};
    case Kind::refused: return {"refused", "Refused: " + message.reason};
    case Kind::malformed: break;
  }
  return {"unreadable", "Unreadable: " + message.reason};
}

void write_message(JsonWriter& out, const Visit::Message& message) {
  const auto [verdict, text] = verdict_on(message);
  out.begin_object().key("time").string(protocol::iso_timestamp(message.time)).key("count").integer(message.count);
  out.key("raw").string(message.raw).key("verdict").string(verdict).key("text").string(text).key("shot_id");
  (message.shot == 0 ? out.null() : out.integer(message.shot)).key("reply").string(message.reply).end_object();
}

void write_visit(JsonWriter& out, const Visit& visit, const Roster& roster, bool with_messages) {
  out.begin_object().key("id").integer(visit.id).key("from").string(visit.from.text());
  out.key("port")
      .integer(visit.from.local_port)
      .key("dialled")
      .boolean(visit.dialled)
      .key("device")
      .string(visit.device);
  visit.bay ? out.key("bay").string(*visit.bay) : out.key("bay").null();
  out.key("connected_at").string(protocol::iso_timestamp(visit.connected_at)).key("last_heard");
  visit.last_heard ? out.string(protocol::iso_timestamp(*visit.last_heard)) : out.null();
  visit.closed.empty() ? out.key("closed").null() : out.key("closed").string(visit.closed);
  if (visit.relay_to.empty()) {
    out.key("relay").null();
  } else {
    out.key("relay").begin_object().key("to").string(visit.relay_to).key("up").boolean(visit.relay_problem.empty());
    out.key("problem").string(visit.relay_problem).end_object();
  }
  write_findings(out, visit_findings(visit, roster));
  out.key("messages").begin_array();
  for (std::size_t i = 0; with_messages && i < visit.messages.size(); ++i) write_message(out, visit.messages[i]);
  out.end_array().end_object();
}

void write_visits(JsonWriter& out, const Doctor& doctor, const Roster& roster) {
  const auto heard_at = [](const Visit& visit) { return visit.last_heard.value_or(Visit::Time::min()); };
  std::vector<Visit::Time> heard;
  for (const Visit& visit : doctor.open_visits()) heard.push_back(heard_at(visit));
  std::sort(heard.rbegin(), heard.rend());
  const Visit::Time too_old = heard.size() > max_detailed_visits ? heard[max_detailed_visits] : Visit::Time::min();
  out.key("connections").begin_array();
  for (const Visit& visit : doctor.open_visits()) write_visit(out, visit, roster, heard_at(visit) > too_old);
  for (const Visit& visit : doctor.closed_visits()) write_visit(out, visit, roster, true);
  out.end_array();
}

}  // namespace

void write_corrections(JsonWriter& out, play::Corrections corrections) {
  out.begin_object()
      .key("speed_unit")
      .string(play::speed_unit_names.at(static_cast<std::size_t>(corrections.speed_unit)));
  out.key("aim_offset_deg").number(corrections.aim_offset_deg).key("mirror_hla").boolean(corrections.mirror_hla);
  out.key("mirror_spin").boolean(corrections.mirror_spin).key("min_speed_mps").number(corrections.min_speed_mps);
  out.key("estimate_zero_spin").boolean(corrections.estimate_zero_spin).end_object();
}

std::string doctor_report(const Doctor& doctor, const config::Settings& settings, const Ports& ports,
                          const Roster& roster) {
  JsonWriter out;
  out.begin_object().key("time").string(protocol::iso_timestamp(std::chrono::system_clock::now()));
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
  write_visits(out.end_array(), doctor, roster);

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
