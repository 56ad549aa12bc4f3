#include <filesystem>
#include <fstream>
#include <sstream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "physics/units.hpp"
#include "tests/support/running_server.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

std::vector<Json> json_lines(const std::string& text) {
  std::istringstream lines(text);
  std::vector<Json> objects;
  for (std::string line; std::getline(lines, line);) objects.push_back(Json::parse(line));
  return objects;
}

Json simulated(std::vector<std::string> arguments, std::string_view input = "") {
  arguments.insert(arguments.begin(), {"simulate", "--format", "json"});
  const Finished run = run_loftwire(arguments, input);
  EXPECT_EQ(run.exit_code, 0) << run.err;
  Json summary = Json::parse(run.out);
  summary.erase("id");
  return summary;
}

void expect_same_flight(const Json& ours, const Json& served) {
  for (const char* key : {"launch", "carry_m", "total_m", "apex_m", "offline_m", "hang_s", "land_deg", "rest"}) {
    EXPECT_EQ(ours.at(key), served.at(key)) << key;
  }
}

TEST(SimulateCommand, GivesOneSummaryForFlagsFilesAndTheServer) {
  const std::string message = R"({"BallData":{"Speed":141.3,"VLA":12.5,"HLA":-1.5,"TotalSpin":2800,"SpinAxis":6}})";
  const Json summary =
      simulated({"--speed", "141.3", "--vla", "12.5", "--hla", "-1.5", "--spin", "2800", "--axis", "6"});
  EXPECT_EQ(simulated({"--input", "-"}, message), summary);
  EXPECT_EQ(simulated({"--input", "-"}, "speed_mph;vla_deg;hla_deg;spin_rpm;axis_deg\n141,3;12,5;-1,5;2800;6"),
            summary);
  expect_same_flight(simulated({"--input", "-"}, summary.at("launch").dump()), summary);

  const RunningServer server;
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor(server.monitor_port()).ask(message);
  expect_same_flight(summary, display.next_of("summary"));
}

TEST(SimulateCommand, WritesCsvInTheGolfersUnits) {
  const Json summary = simulated({"--club", "I7"});
  const Finished run = run_loftwire({"simulate", "--club", "7-iron", "--format", "csv"});
  EXPECT_THAT(run.out,
              MatchesRegex("id,carry_yd,total_yd,apex_ft,offline_yd,hang_s,land_deg\n1(,[0-9]+\\.[0-9]{3}){6}\n"));
  const double carry_yd = std::stod(run.out.substr(run.out.find("\n1,") + 3));
  EXPECT_NEAR(carry_yd * physics::units::yard, summary.at("carry_m"), 0.001);
}

TEST(SimulateCommand, FliesEachRowInItsOwnWeather) {
  const Json from_row =
      simulated({"--input", "-"}, "speed_mph,vla_deg,spin_rpm,altitude_m,tailwind_mps\n150,12,2800,1600,-5\n");
  expect_same_flight(from_row, simulated({"--speed", "150", "--vla", "12", "--spin", "2800", "--set",
                                          "air.altitude_m=1600", "--set", "wind.speed_mps=5"}));
}

TEST(SimulateCommand, ReportsABadRowAndRunsTheRest) {
  const TempDir folder;
  const std::string file =
      folder.write("shots.csv", "id,speed_mph,vla_deg,spin\n=a,90,20,1\nb,\x1b[2J,20,1\nc,95,20,1\n");
  const Finished run = run_loftwire({"simulate", "--input", file, "--format", "csv"});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.out, MatchesRegex("id,[^\n]*\n'=a,[^\n]*\nc,[^\n]*\n"));
  EXPECT_THAT(run.err, HasSubstr("shots.csv: line 3: speed_mph is"));
  EXPECT_THAT(run.err, HasSubstr("column \"spin\" is not used"));
  EXPECT_THAT(run.err, HasSubstr("estimated, in 2 of 3 rows"));
  EXPECT_EQ(run.err.find('\x1b'), std::string::npos);
}

TEST(SimulateCommand, FailsOnAFileWithNoShots) {
  const TempDir folder;
  for (const std::string& path : {folder.path("absent.csv"), folder.path(), folder.write("empty.csv", ""),
                                  folder.write("header.csv", "speed_mph,vla_deg\n"), folder.write("a.txt", "hello")}) {
    const Finished run = run_loftwire({"simulate", "--input", path});
    EXPECT_EQ(run.exit_code, 1) << path;
    EXPECT_THAT(run.err, HasSubstr("cannot read " + path));
  }
}

TEST(SimulateCommand, NamesTheFlagThatWasMisused) {
  for (const auto& [arguments, named] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"simulate"}, "--input"},
           {{"simulate", "--speed", "100"}, "--vla"},
           {{"simulate", "--speed", "nan", "--vla", "12"}, "--speed takes a number"},
           {{"simulate", "--speed", "251", "--vla", "12"}, "(--speed) is 251 mph"},
           {{"simulate", "--club", "DR", "--axis", "181"}, "--axis"},
           {{"simulate", "--club", "spoon"}, "DR"},
           {{"simulate", "--club", "DR", "--input", "-"}, "either"},
       }) {
    const Finished run = run_loftwire(arguments);
    EXPECT_EQ(run.exit_code, 2) << named;
    EXPECT_THAT(run.err, HasSubstr(named));
  }
}

TEST(SimulateCommand, DrawsACardForOneShotAndATableForSeveral) {
  for (const auto& [speed, vla] : {std::pair{"150", "12"}, {"3", "0"}, {"250", "90"}, {"0.001", "-30"}}) {
    const Finished run = run_loftwire({"simulate", "--speed", speed, "--vla", vla});
    EXPECT_THAT(run.out, MatchesRegex("Shot: .*Carry.*Total.*Offline.* ft \\|.*o.*\\+-+ [0-9]+ (yd|ft)\n")) << run.err;
  }
  const Finished run = run_loftwire({"simulate", "--input", "-"}, "id,speed_mph,vla_deg\nfirst,90,20\nsecond,95,20\n");
  EXPECT_THAT(run.out, MatchesRegex("Carry yd[^\n]*\n[^\n]* first\n[^\n]* second\n"));
}

TEST(SimulateCommand, AddsDiagnosticsAndChangesNothingElse) {
  Json summary = simulated({"--club", "I7", "--diagnostics"});
  EXPECT_NEAR(summary.at("diagnostics").at("air_density_kg_m3"), 1.177, 0.002);
  EXPECT_EQ(summary.at("diagnostics").at("first_impact").at("surface"), "fairway");
  summary.erase("diagnostics");
  EXPECT_EQ(summary, simulated({"--club", "I7"}));
  EXPECT_THAT(run_loftwire({"simulate", "--club", "I7", "--diagnostics"}).out, HasSubstr("First impact  fairway"));
}

TEST(SimulateCommand, FillsEveryDiagnosticColumnWithOrWithoutAnImpact) {
  const Finished run = run_loftwire({"simulate", "--input", "-", "--diagnostics", "--format", "csv"},
                                    "speed_mph,vla_deg,spin_rpm\n100,20,5000\n5,0,0");
  EXPECT_THAT(run.out, MatchesRegex("(([^,\n]*,){18}[^,\n]*\n){3}"));
}

TEST(SimulateCommand, ShowsEulerConvergingAtFirstOrder) {
  const double exact = simulated({"--club", "DR", "--step", "0.01"}).at("carry_m");
  const auto error = [exact](const char* step) {
    return simulated({"--club", "DR", "--integrator", "euler", "--step", step}).at("carry_m").get<double>() - exact;
  };
  EXPECT_NEAR(error("0.02") / error("0.01"), 2, 0.1);
  for (const char* step : {"0", "-1", "2", "nan", "soon"}) {
    EXPECT_EQ(run_loftwire({"simulate", "--club", "DR", "--step", step}).exit_code, 2) << step;
  }
}

TEST(SimulateCommand, PlotsTheFirstShotsOfAFileAndSaysSo) {
  const TempDir dir;
  std::string table = "id,speed_mph,vla_deg,spin_rpm\n";
  for (int shot = 1; shot <= 21; ++shot) table += fmt::format("s{},{},15,4000\n", shot, 100 + shot);
  const Finished run = run_loftwire({"simulate", "--input", "-", "--plot", dir.path("shots.svg")}, table);
  EXPECT_THAT(run.out, HasSubstr("s21"));
  EXPECT_THAT(run.err, HasSubstr("the first 20 of 21 shots"));
  EXPECT_THAT(dir.read("shots.svg"), testing::AllOf(HasSubstr(">s20<"), testing::Not(HasSubstr(">s21<"))));

  const Finished failed = run_loftwire({"simulate", "--club", "DR", "--plot", dir.path("absent/shot.svg")});
  EXPECT_EQ(failed.exit_code, 1);
  EXPECT_THAT(failed.err, HasSubstr("shot.svg: No such file"));
}

TEST(SimulateCommand, AgreesWithTheServerOnEveryReferenceShot) {
  const std::string path = LOFTWIRE_REFERENCE_DATA "/shots/trackman_fit.csv";
  if (!std::filesystem::exists(path)) GTEST_SKIP() << "no reference data at " << path;
  const Finished run = run_loftwire({"simulate", "--input", path, "--format", "json"});
  ASSERT_EQ(run.exit_code, 0) << run.err;

  const RunningServer server({"monitor.duplicate_window_s=0"});
  TestDisplay display(server.stream_port(), {{"mode", "summary"}});
  TestMonitor monitor(server.monitor_port());
  std::ifstream file(path);
  std::string line;
  std::getline(file, line);
  for (const Json& summary : json_lines(run.out)) {
    ASSERT_TRUE(std::getline(file, line));
    std::istringstream row(line);
    std::array<std::string, 7> cells;
    for (std::string& cell : cells) std::getline(row, cell, ',');
    monitor.ask(fmt::format(R"({{"BallData":{{"Speed":"{}","VLA":"{}","HLA":"{}","TotalSpin":"{}","SpinAxis":"{}"}}}})",
                            cells[2], cells[3], cells[4], cells[5], cells[6]));
    expect_same_flight(summary, display.next_of("summary"));
  }
  EXPECT_FALSE(std::getline(file, line)) << "every row must run";
}

}  // namespace
}  // namespace loftwire::test
