#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/running_server.hpp"

namespace loftwire::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// These shots fly straight, whatever the ball, so the errors here are exactly -1 and -3 yd.
constexpr std::string_view known_errors = "speed_mph,vla_deg,spin_rpm,offline_yd\n50,20,3000,1\n130,12,3000,3\n";

TEST(ValidateCommand, PrintsTheSameErrorsInEveryFormat) {
  const auto printed = [](const char* format) {
    return run_loftwire({"validate", "-", "--format", format}, known_errors).out;
  };
  EXPECT_THAT(printed("text"), ContainsRegex("Offline, yd +2 +-2.00 +2.00 +3.00\n +0-60 mph +1 +-1.00"));
  EXPECT_EQ(printed("csv"),
            "source,outcome,unit,speed_mph,shots,bias,mean_abs,p95\n"
            "standard input,offline,yd,all,2,-2.000,2.000,3.000\n"
            "standard input,offline,yd,0-60,1,-1.000,1.000,1.000\n"
            "standard input,offline,yd,120-150,1,-3.000,3.000,3.000\n");
  const Json errors = Json::parse(printed("json")).at("errors");
  EXPECT_EQ(errors.size(), 1U);
  EXPECT_EQ(errors.at("offline_m").at("bias"), -1.8288);
  EXPECT_EQ(errors.at("offline_m").at("bands").at(1).at("p95"), 2.7432);
}

TEST(ValidateCommand, FindsNoErrorInWhatSimulateGaveForTheSameWeather) {
  const std::string head = "speed_mph,vla_deg,spin_rpm,axis_deg,altitude_ft,tailwind_mph";
  const std::string launch = "140,14,3500,8,5000,-10";
  const std::string out = run_loftwire({"simulate", "--input", "-", "--format", "csv"}, head + '\n' + launch).out;
  const std::size_t row = out.find('\n') + 1;
  const std::string table = fmt::format("{},{}{},{}", head, out.substr(0, row), launch, out.substr(row));
  const Json errors = Json::parse(run_loftwire({"validate", "-", "--format", "json"}, table).out).at("errors");
  EXPECT_EQ(errors.size(), 6U);
  for (const Json& each : errors) EXPECT_LT(each.at("mean_abs"), 0.001);
}

TEST(ValidateCommand, NamesTheRowsThatItSkips) {
  const Finished run =
      run_loftwire({"validate", "-"}, fmt::format("{}fast,1,1,1\n90,20,1,\n90,20,1,16777215\n", known_errors));
  EXPECT_EQ(run.exit_code, 0);
  EXPECT_THAT(run.out, HasSubstr("2 shots"));
  EXPECT_THAT(run.err, HasSubstr("line 4: speed_mph"));
  EXPECT_THAT(run.err, HasSubstr("line 6: offline"));
  EXPECT_THAT(run.err, HasSubstr("2 of 4 shots were skipped"));
}

TEST(ValidateCommand, CarriesOnPastAFileThatItCannotUse) {
  const TempDir dir;
  const Finished run =
      run_loftwire({"validate", dir.path("absent.csv"), dir.write("bare.csv", "speed_mph,vla_deg\n90,20"),
                    dir.write("R&D.csv", known_errors), "--plot", dir.path("plot.svg")});
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_THAT(run.err, HasSubstr("absent.csv: No such file"));
  EXPECT_THAT(run.err, HasSubstr("bare.csv: no shot has an outcome"));
  EXPECT_THAT(run.out, HasSubstr("R&D.csv: 2 shots"));
  EXPECT_THAT(dir.read("plot.svg"), HasSubstr(">R&amp;D.csv<"));
}

TEST(ValidateCommand, NeverDrawsOverAShotFile) {
  const TempDir dir;
  EXPECT_EQ(run_loftwire({"validate", "--plot", dir.write("shots.csv", known_errors), "-"}, known_errors).exit_code, 2);
  EXPECT_EQ(dir.read("shots.csv"), known_errors);
}

}  // namespace
}  // namespace loftwire::test
