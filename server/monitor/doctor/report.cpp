#include "server/monitor/doctor/report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/timestamp.hpp"
#include "config/load.hpp"
#include "config/version.hpp"
#include "formats/json/corrections.hpp"
#include "formats/json/launch.hpp"
#include "server/monitor/doctor/findings.hpp"
#include "server/platform/process.hpp"

namespace loftwire::server {
namespace {

using analysis::Finding;
using Level = Finding::Level;

/// A suggestion holds only what it changes.
void write_findings(JsonWriter& out, const std::vector<Finding>& findings, golf::Corrections applied = {},
                    std::string_view key = "findings") {
  out.key(key).begin_array();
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
    out.key("text").string(finding.text).key("suggestion").raw(to_text(changes));
    Json values = Json::object();
    for (const auto& named : finding.values)
      std::visit([&](const auto& value) { values[named.first] = value; }, named.second);
    out.key("values").raw(to_text(values)).end_object();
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
    case Kind::status:
      return {"heartbeat",
              message.reason.empty() ? "A heartbeat or status: it holds no ball speed to play" : message.reason};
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
  (shot == 0 ? out.null() : out.integer(shot)).key("reply").string(message.reply).key("launch");
  message.launch.speed_mps > 0 ? formats::write_launch(out, message.launch) : static_cast<void>(out.null());
  out.end_object();
}

void write_connection(JsonWriter& out, const ConnectionLog& log, const std::vector<Finding>& findings,
                      bool with_messages) {
  out.begin_object()
      .key("id")
      .integer(log.id)
      .key("from")
      .string(log.from.text())
      .key("protocol")
      .string(log.protocol->id);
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
  write_findings(out, findings);
  out.key("messages").begin_array();
  for (std::size_t i = 0; with_messages && i < log.messages.size(); ++i) write_message(out, log.messages[i]);
  out.end_array().end_object();
}

void write_connections(JsonWriter& out, const Doctor& doctor, const BayRegistry& bay_registry, const Ports& ports) {
  const auto heard_at = [](const ConnectionLog& log) { return log.last_heard.value_or(ConnectionLog::Time::min()); };
  std::vector<ConnectionLog::Time> heard;
  for (const ConnectionLog& log : doctor.open_logs()) heard.push_back(heard_at(log));
  std::sort(heard.rbegin(), heard.rend());
  const ConnectionLog::Time too_old =
      heard.size() > max_detailed_logs ? heard[max_detailed_logs] : ConnectionLog::Time::min();
  out.key("connections").begin_array();
  for (const ConnectionLog& log : doctor.open_logs())
    write_connection(out, log, connection_findings(log, bay_registry, ports), heard_at(log) > too_old);
  for (const ConnectionLog& log : doctor.closed_logs())
    write_connection(out, log, connection_findings(log, bay_registry, ports), true);
  out.end_array();
}

std::string summary_text(const DoctorSummary& summary) {
  if (summary.health == Health::well) {
    return "All is well. The doctor cannot tell whether left and right are the right way round, so check that on a "
           "shot that you know curves.";
  }
  if (summary.problems > 0) return fmt::format("The doctor has found {}.", count_text(summary.problems, "problem"));
  if (std::ranges::count(summary.unseen, "speed_unit", &Finding::code) > 0)
    return "Ball speed may be in the wrong unit.";
  return "Nothing seems wrong so far, but the doctor has not seen enough to say that all is well.";
}

void write_summary(JsonWriter& out, const DoctorSummary& summary) {
  out.key("summary").begin_object().key("state").string(health_names.at(static_cast<std::size_t>(summary.health)));
  out.key("text").string(summary_text(summary)).key("problems").integer(static_cast<std::int64_t>(summary.problems));
  write_findings(out, summary.unseen, {}, "unseen");
  out.end_object();
}

/// Paths hold the user's name, and the others may name people or hold a password.
Json settings_without_secrets(const config::Settings& settings) {
  Json values = parse_json(config::settings_text(settings));
  const auto withhold = [](Json& value) {
    if (!value.is_null() && !value.empty()) value = "(withheld)";
  };
  for (const char* key : {"/data_dir", "/public_url", "/log/file", "/monitor/record", "/http/web_dir",
                          "/http/allowed_hosts", "/http/allowed_origins", "/ground/terrain/heightmap/file"}) {
    if (values.contains(Json::json_pointer(key))) withhold(values[Json::json_pointer(key)]);
  }
  for (Json& bay : values["bays"]["named"]) withhold(bay["player"]);
  values["ball"]["profile"] = settings.conditions.ball->name;
  return values;
}

}  // namespace

void write_corrections(JsonWriter& out, golf::Corrections corrections) {
  out.begin_object()
      .key("speed_unit")
      .string(golf::speed_unit_names.at(static_cast<std::size_t>(corrections.speed_unit)));
  out.key("aim_offset_deg").number(corrections.aim_offset_deg).key("mirror_hla").boolean(corrections.mirror_hla);
  out.key("mirror_spin").boolean(corrections.mirror_spin).key("min_speed_mps").number(corrections.min_speed_mps);
  out.key("estimate_zero_spin").boolean(corrections.estimate_zero_spin);
  out.key("mirror_left_handed").boolean(corrections.mirror_left_handed);
  out.key("trust_speed").boolean(corrections.trust_speed).key("putt_pace").number(corrections.putt_pace);
  out.key("putting_launch")
      .string(golf::device_putt_launch_names.at(static_cast<std::size_t>(corrections.putting_launch)));
  out.end_object();
}

std::string doctor_report(const Doctor& doctor, const config::Settings& settings, const Ports& ports,
                          const BayRegistry& bay_registry) {
  JsonWriter out;
  out.begin_object().key("time").string(iso_timestamp(std::chrono::system_clock::now()));
  write_summary(out, summarise(doctor, settings, ports, bay_registry));
  out.key("listening").begin_object().key("addresses").begin_array();
  for (const std::string& address : settings.bind) out.string(address);
  out.end_array().key("ports").begin_array();
  for (const int port : ports.monitor) out.integer(port);
  out.end_array().key("other_ports").begin_object();
  for (const auto& [protocol, port] : ports.other_protocols) out.key(protocol).integer(port);
  write_findings(out.end_object().end_object(), server_findings(doctor, settings, ports));

  out.key("dials").begin_array();
  for (const auto& [address, problem] : doctor.dials()) {
    out.begin_object().key("address").string(address).key("connected").boolean(problem.empty());
    out.key("problem").string(problem).end_object();
  }
  write_connections(out.end_array(), doctor, bay_registry, ports);

  out.key("devices").begin_array();
  for (const auto& [key, device] : doctor.devices()) {
    out.begin_object().key("bay").string(key.bay).key("device").string(key.device);
    write_corrections(out.key("corrections"), doctor.corrections(key));
    out.key("state").string(health_names.at(static_cast<std::size_t>(health_of(device))));
    write_findings(out, device.findings, doctor.corrections(key));
    write_findings(out, device.unseen, {}, "unseen");
    out.end_object();
  }
  return out.end_array().end_object().take();
}

std::string bug_report(const Doctor& doctor, const config::Settings& settings, const Ports& ports,
                       const BayRegistry& bay_registry) {
  const Json versions{
      {"loftwire", config::version()}, {"system", platform::system_version()}, {"compiler", __VERSION__}};
  return to_text(Json{{"versions", versions},
                      {"settings", settings_without_secrets(settings)},
                      {"doctor", Json::parse(doctor_report(doctor, settings, ports, bay_registry))}},
                 2);
}

}  // namespace loftwire::server
