// Holds the figures of docs/accuracy.md. A limit here is the measured error and a small margin, so that CI fails if
// accuracy falls back.

#include <filesystem>
#include <fstream>

#include <gmock/gmock.h>

#include "physics/units.hpp"
#include "tests/support/running_server.hpp"

namespace loftwire::test {
namespace {

using physics::units::foot;
using physics::units::yard;

class ReferenceShots : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(path("trackman_fit")))
      GTEST_SKIP() << "no reference shots at " LOFTWIRE_REFERENCE_DATA;
  }

  static std::string path(const std::string& name) { return LOFTWIRE_REFERENCE_DATA "/shots/" + name + ".csv"; }

  static Json report_of(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--format", "json"});
    const Finished run = run_loftwire(arguments);
    EXPECT_EQ(run.exit_code, 0) << run.err;
    return Json::parse(run.out);
  }

  static void expect_within(const Json& errors, const std::map<std::string, double>& limits) {
    for (const auto& [key, limit] : limits) EXPECT_LE(errors.at(key).at("mean_abs"), limit) << key;
  }

  const std::map<std::string, double> trackman_limits{{"carry_m", 0.33 * yard}, {"total_m", 1.05 * yard},
                                                      {"apex_m", 0.25 * foot},  {"offline_m", 0.4 * yard},
                                                      {"land_deg", 0.35},       {"hang_s", 0.025}};
};

TEST_F(ReferenceShots, TheDefaultBallAgreesWithTheFileThatItWasFittedTo) {
  expect_within(report_of({"validate", path("trackman_fit")})["errors"], trackman_limits);
}

TEST_F(ReferenceShots, TheDefaultBallAgreesWithFilesThatItNeverSaw) {
  const std::map<std::string, double> carry_limits_yd{
      {"trackman4", 0.9},         {"trackman_wind", 0.75}, {"gspro", 0.65},
      {"garmin_altitude", 2.25},  {"flightscope", 2.2},    {"trackman_outdoor", 7.4},
      {"tour_averages_2023", 5.1}};
  for (const auto& [file, limit] : carry_limits_yd) {
    SCOPED_TRACE(file);
    expect_within(report_of({"validate", path(file)})["errors"], {{"carry_m", limit * yard}});
  }
}

TEST_F(ReferenceShots, PuttsThatStartRollingRunAsInGspro) {
  std::ifstream table(path("gspro_putts"));
  std::string stimp_ft;
  std::string speed_mph;
  std::string total_m;
  std::getline(table, total_m);
  int putts = 0;
  while (std::getline(table, stimp_ft, ',') && std::getline(table, speed_mph, ',') && std::getline(table, total_m)) {
    const Json putt = report_of({"simulate", "--speed", speed_mph, "--vla", "0", "--set", "ground.surface=green",
                                 "--set", "putting.launch=roll", "--set", "ground.stimp_ft=" + stimp_ft});
    EXPECT_NEAR(putt["total_m"], std::stod(total_m), 0.121 * std::stod(total_m)) << speed_mph << " mph at " << stimp_ft;
    ++putts;
  }
  EXPECT_EQ(putts, 30);
}

TEST_F(ReferenceShots, CalibratingMatchesAnotherMonitor) {
  const TempDir folder;
  expect_within(report_of({"calibrate", path("flightscope"), "--out", folder.path("ball.json")})["after"],
                {{"carry_m", 0.8 * yard}, {"total_m", 1.6 * yard}, {"apex_m", 0.4 * foot}});
}

TEST_F(ReferenceShots, TheDefaultBallIsWhatCalibrateMakesAndHoldsWhenCrossValidated) {
#ifndef NDEBUG
  GTEST_SKIP() << "a million flights take minutes without the release build's optimiser";
#endif
  const TempDir folder;
  const std::string made = folder.path("premium.json");
  const std::string start = LOFTWIRE_SOURCE_DIR "/config/fit/published.json";
  const Json report = report_of({"calibrate", path("trackman_fit"), "--out", made, "--set", "ball.profile=" + start});
  expect_within(report["after"], trackman_limits);

  const Json shipped = Json::parse(std::ifstream(LOFTWIRE_SOURCE_DIR "/config/data/balls/premium.json")).flatten();
  const Json fresh = Json::parse(std::ifstream(made)).flatten();
  for (const auto& item : shipped.items()) {
    if (!item.value().is_number()) continue;
    EXPECT_NEAR(fresh.at(item.key()), item.value(), 0.02) << item.key() << ": run scripts/fit-balls";
  }
}

}  // namespace
}  // namespace loftwire::test
