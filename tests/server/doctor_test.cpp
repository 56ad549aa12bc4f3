#include <csignal>
#include <fstream>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include "formats/monitor/recording.hpp"
#include "formats/shotfile/shot_reader.hpp"
#include "physics/units.hpp"
#include "server/platform/signals.hpp"
#include "server/server.hpp"
#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> each_of(const Json& list, const std::string& key) {
  std::vector<std::string> values;
  for (const Json& item : list) values.push_back(item.at(key));
  return values;
}

Json diagnosis(const RunningServer& server) { return HttpClient(server).get("/api/v1/doctor"); }

std::string ball_data(const std::string& fields) { return R"({"DeviceID":"R10","BallData":{)" + fields + "}}"; }

TEST(Doctor, GivesEachMessageAVerdictAndOurReply) {
  const RunningServer server;
  TestMonitor monitor(server.monitor_port());
  std::vector<Json> replies;
  for (const std::string& message :
       {std::string("{}"), std::string("{ }"), shot_text(120), shot_text(120),
        std::string(R"({"ClubData":{"Speed":90}})"), shot_text(120, 95), std::string("{oops}")}) {
    monitor.socket.send(message);
    replies.insert(replies.begin(), monitor.answer());
  }
  const Json connection = diagnosis(server)["connections"].at(0);
  EXPECT_EQ(connection["from"], fmt::format("127.0.0.1:{}", monitor.socket.local_port()));
  EXPECT_EQ(connection["device"], "test");
  EXPECT_EQ(connection["bay"], "1");
  const Json& messages = connection["messages"];
  ASSERT_THAT(each_of(messages, "verdict"),
              ElementsAre("unreadable", "refused", "club_data", "duplicate", "played", "heartbeat"));
  for (std::size_t i = 0; i < messages.size(); ++i)
    EXPECT_EQ(Json::parse(messages[i]["reply"].get<std::string>()), replies[i]);
  EXPECT_THAT(messages[1]["text"], HasSubstr("launch angle (VLA) is 95"));
  EXPECT_EQ(messages[4]["raw"], shot_text(120));
  EXPECT_EQ(messages[5]["count"], 2);
  EXPECT_THAT(each_of(connection["findings"], "code"), ElementsAre("refused"));

  for (int i = 0; i < 30; ++i)
    monitor.ask(fmt::format(R"({{"x":"{}","BallData":{{"Speed":-1}}}})", std::string(9000, 'x')));
  const Json later = diagnosis(server)["connections"][0]["messages"];
  EXPECT_EQ(later.size(), 12);
  EXPECT_EQ(later[0]["raw"].get<std::string>().size(), 2048);
  EXPECT_EQ(HttpClient(server, from_afar).ask("GET /api/v1/doctor").status, 401);
}

TEST(Doctor, NamesTheUsualCausesWhenNothingArrives) {
  const RunningServer server({"monitor.allow=127.0.0.1"});
  EXPECT_THAT(each_of(diagnosis(server)["findings"], "code"), ElementsAre("loopback_only", "no_monitor"));
  Socket(server.monitor_port(), {.from = "127.0.0.9"}).receive_to_end();
  TestMonitor monitor(server.monitor_port());
  monitor.next_reply();
  const Json report = diagnosis(server);
  EXPECT_THAT(each_of(report["findings"], "text"), ElementsAre(HasSubstr("127.0.0.9 is not among")));
  EXPECT_THAT(each_of(report["connections"][0]["findings"], "code"), ElementsAre("silent", "putter_not_selected"));
  HttpClient(server).ask("PATCH /api/v1/bays/1", R"({"club":"PT"})");
  EXPECT_THAT(each_of(diagnosis(server)["connections"][0]["findings"], "code"), Contains("putter_still_selected"));
}

// A test may not take the default ports, so this one joins the parts itself.
TEST(Doctor, NamesAPortThatCouldNotBeBound) {
  Listener squatter;
  squatter.listen();
  const TempDir folder;
  server::platform::hold_signals();
  server::Server server({.bind = {"127.0.0.1"},
                         .data_dir = folder.path(),
                         .monitor = {.ports = {squatter.port(), 0}},
                         .stream = {.port = 0},
                         .http = {.port = 0}});
  const std::jthread serving([&] { server.run(); });
  const Finished run = run_loftwire({"doctor", "--port", std::to_string(server.ports().http)});
  kill(getpid(), SIGTERM);
  EXPECT_THAT(run.out, HasSubstr(fmt::format("Problem: Loftwire cannot listen on port {}", squatter.port())));
}

TEST(Doctor, SuggestsACorrectionThatIsAppliedOnlyWhenAskedAndIsKept) {
  const TempDir folder;
  const std::vector<std::string> settings{"data_dir=" + folder.path()};
  const auto in_mps = [](int speed) {
    return ball_data(fmt::format(R"("Speed":{},"VLA":12,"TotalSpin":2800,"CarryDistance":240)", speed));
  };
  {
    const RunningServer server(settings);
    TestDisplay display(server.stream_port(), {{"mode", "summary"}});
    TestMonitor monitor(server.monitor_port());
    for (const int speed : {65, 66, 67}) {
      monitor.ask(in_mps(speed));
      const Json shot = display.next_of("summary");
      EXPECT_EQ(mph_of(shot), speed);
      EXPECT_EQ(display.next_of("suspect")["shot_id"], shot["shot_id"]);
    }
    EXPECT_EQ(diagnosis(server)["devices"][0]["findings"][0]["suggestion"], Json({{"speed_unit", "mps"}}));
    const std::string port = std::to_string(server.http_port());
    EXPECT_THAT(run_loftwire({"doctor", "--port", port}).out, HasSubstr("--device 'R10' --correct 'speed_unit=mps'"));
    EXPECT_THAT(run_loftwire({"doctor", "--port", port, "--device", "R10", "--correct", "speed_unit=mps"}).out,
                HasSubstr("Corrected: speed_unit=mps"));
  }
  const RunningServer server(settings);
  HttpClient client(server);
  EXPECT_THAT(client.get("/api/v1/shots/3")["suspect"], HasSubstr("m/s"));
  TestMonitor monitor(server.monitor_port());
  monitor.ask(in_mps(68));
  monitor.ask(shot_text(68));
  const Json corrected = client.get("/api/v1/shots/4");
  EXPECT_EQ(corrected["launch"]["speed_mps"], 68);
  EXPECT_EQ(corrected["raw"], in_mps(68));
  EXPECT_FALSE(corrected.contains("suspect"));
  EXPECT_EQ(mph_of(client.get("/api/v1/shots/5")), 68) << "it is another device";
}

TEST(Doctor, EachCorrectionDoesWhatItSays) {
  const RunningServer server;
  HttpClient client(server);
  client.ask("PATCH /api/v1/bays/1/corrections",
             R"({"device":"R10","speed_unit":"kmh","mirror_hla":true,"mirror_spin":true,"aim_offset_deg":1,)"
             R"("min_speed_mps":4,"estimate_zero_spin":true})");
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor monitor(server.monitor_port());
  monitor.ask(
      R"({"DeviceID":"R10","BallData":{"Speed":270,"VLA":12,"HLA":3,"TotalSpin":2500,"SpinAxis":7},"ClubData":{"Speed":180}})");
  const Json drive = display.next_of("summary");
  EXPECT_EQ(drive["launch"],
            Json({{"speed_mps", 75}, {"vla_deg", 12}, {"hla_deg", -2}, {"spin_rpm", 2500}, {"axis_deg", -7}}));
  EXPECT_EQ(drive["club_data"]["speed_mps"], 50);
  monitor.ask(ball_data(R"("Speed":180,"VLA":17,"TotalSpin":0)"));
  EXPECT_EQ(display.next_of("summary")["spin_estimated"], true);

  EXPECT_EQ(monitor.ask(ball_data(R"("Speed":9,"VLA":0)")), 200);
  EXPECT_THAT(display.next_of("refused")["reason"], HasSubstr("minimum"));
  client.ask("PATCH /api/v1/bays/1", R"({"club":"PT"})");
  monitor.ask(ball_data(R"("Speed":9,"VLA":0)"));
  EXPECT_EQ(display.next_of("summary")["launch"]["speed_mps"], 2.5);
}

TEST(Doctor, KeepsAMonitorsTextOutOfATerminalsControl) {
  const RunningServer server;
  TestMonitor monitor(server.monitor_port());
  monitor.ask("{\"DeviceID\":\"=\x1b[2J'\",\"BallData\":{\"Speed\":\"\x1b[31m\"}}");
  for (const char* format : {"text", "csv", "json"}) {
    const Finished run =
        run_loftwire({"doctor", "--raw", "--port", std::to_string(server.http_port()), "--format", format});
    EXPECT_THAT(run.out, HasSubstr("[31m"));
    EXPECT_THAT(run.out, Not(HasSubstr("\x1b")));
  }
}

TEST(Doctor, FindsLittleWrongWithGoodShots) {
  std::ifstream file(LOFTWIRE_REFERENCE_DATA "/shots/trackman_fit.csv");
  if (!file) GTEST_SKIP() << "no reference shots at " LOFTWIRE_REFERENCE_DATA;
  const RunningServer server;
  HttpClient client(server);
  // One monitor gives its carry, and so is judged by that; the other is judged by the club.
  TestMonitor with_carry(server.monitor_port());
  TestMonitor without(server.monitor_port());
  const auto reader = formats::shotfile::open_shots(file);
  int shots = 0;
  while (const std::optional<formats::shotfile::ShotRow> row = reader->next()) {
    const physics::Launch& launch = row->strike.launch;
    Json message{{"DeviceID", "bare"},
                 {"ShotNumber", ++shots},
                 {"BallData",
                  {{"Speed", launch.speed_mps / physics::units::mph},
                   {"VLA", launch.vla_deg},
                   {"HLA", launch.hla_deg},
                   {"TotalSpin", launch.spin_rpm},
                   {"SpinAxis", launch.axis_deg}}}};
    ASSERT_EQ(without.ask(message.dump()), 200);
    message["DeviceID"] = "full";
    message["BallData"]["CarryDistance"] = row->reference.carry_m.value() / physics::units::yard;
    ASSERT_EQ(with_carry.ask(message.dump()), 200);
    if (shots % 4 != 0) continue;
    for (const Json& device : client.get("/api/v1/doctor").value("devices", Json())) {
      ASSERT_THAT(each_of(device["findings"], "code"), Not(Contains("speed_unit"))) << shots;
    }
  }
  int suspects = 0;
  for (std::string after; after != "&after=";) {
    const Json page = client.get("/api/v1/shots?limit=1000" + after);
    for (const Json& shot : page["shots"]) suspects += shot.contains("suspect") ? 1 : 0;
    after = "&after=" + (page["next"].is_null() ? "" : page["next"].get<std::string>());
  }
  RecordProperty("suspects", suspects);
  EXPECT_EQ(shots, 2002);
  EXPECT_LT(suspects, shots / 100);
}

TEST(Recording, ReplaysTheSameBytesInTheSameReadsAndNeverReplacesAFile) {
  using formats::RecordedTraffic;
  const TempDir folder;
  const auto events_of = [&](const std::string& name) {
    std::vector<RecordedTraffic> events = formats::read_recording(folder.read(name));
    std::erase_if(events, [](const RecordedTraffic& event) { return event.event != RecordedTraffic::Event::sent; });
    return events;
  };
  const std::string broken_text = "{\"DeviceID\":\"\xff\xfe\",\"BallData\":{\"Speed\":99,\"VLA\":20}}";
  {
    const RunningServer server({"monitor.record=" + folder.path("first"), "monitor.reply_gap_ms=100"});
    TestMonitor one(server.monitor_port());
    TestMonitor two(server.monitor_port());
    one.reply_with(202);
    one.ask(shot_text(120));
    two.ask(broken_text);
  }
  {
    const RunningServer server({"monitor.record=" + folder.path("second")});
    const Finished run =
        run_loftwire({"send", "--replay", folder.path("first"), "--port", std::to_string(server.monitor_port())});
    EXPECT_THAT(run.out, HasSubstr("200 Ball Data received")) << run.err;
    EXPECT_EQ(HttpClient(server).get("/api/v1/shots")["shots"].size(), 2);
  }
  const std::vector<RecordedTraffic> first = events_of("first");
  std::vector<RecordedTraffic> second = events_of("second");
  ASSERT_EQ(first.size(), 2);
  ASSERT_EQ(second.size(), 2);
  EXPECT_GE(first[0].t, 0.099);
  std::sort(second.begin(), second.end(),
            [](const RecordedTraffic& a, const RecordedTraffic& b) { return a.bytes < b.bytes; });
  EXPECT_EQ(second[0].bytes, shot_text(120));
  EXPECT_EQ(second[1].bytes, broken_text);
  EXPECT_NE(second[0].connection, second[1].connection);

  const std::string before = folder.read("first");
  EXPECT_EQ(run_loftwire({"serve", "--record", folder.path("first"), "--monitor-port", "0", "--stream-port", "0",
                          "--http-port", "0"})
                .exit_code,
            1);
  EXPECT_EQ(folder.read("first"), before);
  EXPECT_THAT(run_loftwire({"send", "--replay", folder.write("cut", before + "{\"t\":")}).err, HasSubstr("line "));
}

}  // namespace
}  // namespace loftwire::test
