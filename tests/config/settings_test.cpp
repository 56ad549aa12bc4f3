#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "config/load.hpp"
#include "config/shipped.hpp"
#include "protocol/network/ip_address.hpp"
#include "tests/support/process.hpp"
#include "tests/support/refusal.hpp"

namespace loftwire::config {
namespace {

using test::refusal_of;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

Settings with(std::vector<std::string> assignments) { return load_settings({.assignments = std::move(assignments)}); }

std::string refusal_to_set(const std::string& assignment) {
  return refusal_of([&] { with({assignment}); });
}

TEST(Settings, EachSourceOverridesTheOneBefore) {
  const test::TempDir folder;
  const std::string file = folder.write("s.json",
                                        "\xEF\xBB\xBF// ours\r\n"
                                        R"({"air": {"altitude_m": 1, "temperature_c": 1},
                                                     "air.humidity_pct": 1})");
  const Settings settings = load_settings(
      {file, {{"LOFTWIRE_AIR__ALTITUDE_M", "2"}, {"LOFTWIRE_AIR__TEMPERATURE_C", "2"}}, {"air.altitude_m=3"}});
  EXPECT_EQ(settings.conditions.air, (physics::Air{.temperature_c = 2, .altitude_m = 3, .humidity_pct = 1}));
}

TEST(Settings, TextNeedsNoQuotesAndListsAreJson) {
  const Settings settings = with({"bays.assign=device", "data_dir=2026", "monitor.ports=[999,1000]", "bind=0:0::1",
                                  R"(wind={"speed_mps":4})", R"(bays.named=[{"id":"a","port":999,"hand":"lh"}])"});
  EXPECT_EQ(settings.bays.plan.assign, golf::Assign::device);
  EXPECT_EQ(settings.data_dir, "2026");
  EXPECT_THAT(settings.monitor.ports, ElementsAre(999, 1000));
  EXPECT_THAT(settings.bind, ElementsAre("::1"));
  EXPECT_EQ(settings.conditions.wind.speed_mps, 4);
  EXPECT_EQ(settings.bays.plan.named.at(0).hand, golf::Hand::left);
}

TEST(Settings, AnUnknownKeyNamesTheNearest) {
  EXPECT_THAT(refusal_to_set("air.altitde_m=5"), AllOf(HasSubstr("air.altitde_m"), HasSubstr("is air.altitude_m")));
  EXPECT_THAT(refusal_to_set("stimp=5"), HasSubstr("is ground.stimp_ft"));
  EXPECT_THAT(refusal_of([] {
                load_settings({.environment = {{"LOFTWIRE_WIND_SPEED_MPS", "3"}}});
              }),
              AllOf(HasSubstr("LOFTWIRE_WIND_SPEED_MPS"), HasSubstr("is wind.speed_mps")));
}

TEST(Settings, ABadValueNamesTheKeyAndWhatItTakes) {
  EXPECT_EQ(refusal_to_set("air.humidity_pct=wet"), "air.humidity_pct takes a number from 0 to 100, not \"wet\"");
  EXPECT_THAT(refusal_to_set("workers=1.5"), HasSubstr("workers takes a whole number"));
  EXPECT_THAT(refusal_to_set("monitor.ports=[70000]"), HasSubstr("monitor.ports takes a port"));
  EXPECT_THAT(refusal_to_set("monitor.ports=[921"), HasSubstr("monitor.ports: not valid JSON"));
  EXPECT_THAT(refusal_to_set("bind=golf.example"), HasSubstr("bind takes an IP address"));
  EXPECT_THAT(refusal_to_set(R"(bays.named=[{"port":921}])"), HasSubstr("bays.named[0]: id is missing"));
  EXPECT_THAT(refusal_to_set("workers"), HasSubstr("KEY=VALUE"));
}

TEST(Settings, ContradictionsAreRefused) {
  EXPECT_THAT(refusal_to_set("stream.port=921"), HasSubstr("port 921 is named twice"));
  EXPECT_THAT(refusal_to_set(R"(bays.named=[{"id":"a"},{"id":"a"}])"), HasSubstr("two bays have the id"));
  EXPECT_THAT(refusal_to_set(R"(bays.named=[{"id":"a","port":5}])"), HasSubstr("add it to monitor.ports"));
}

TEST(Settings, AFileThatCannotBeUsedIsNamed) {
  const test::TempDir folder;
  const auto refusal = [](const std::string& file) { return refusal_of([&] { load_settings({file}); }); };
  EXPECT_THAT(refusal(folder.path("none.json")), AllOf(HasSubstr("none.json"), HasSubstr("No such file")));
  EXPECT_THAT(refusal(folder.path()), HasSubstr("directory"));
  EXPECT_THAT(refusal(folder.write("cut.json", "{\n\"air\":")), AllOf(HasSubstr("cut.json"), HasSubstr("line 2")));
  EXPECT_THAT(refusal(folder.write("big.json", std::string(2'000'000, ' '))), HasSubstr("limit of 1024 KiB"));
}

TEST(Settings, MonitorsMayComeFromLoopbackAndPrivateRangesOnly) {
  const auto allowed = [](const char* text) {
    const std::vector<std::string> ranges = Settings().monitor.allow;
    return std::any_of(ranges.begin(), ranges.end(), [&](const std::string& range) {
      return protocol::IpRange::parse(range)->contains(*protocol::IpAddress::parse(text));
    });
  };
  for (const char* text :
       {"127.0.0.1", "::1", "10.9.8.7", "172.31.255.1", "::ffff:192.168.0.4", "fd12::1", "fe80::2"}) {
    EXPECT_TRUE(allowed(text)) << text;
  }
  for (const char* text : {"172.32.0.1", "198.51.100.7", "2001:db8::1"}) EXPECT_FALSE(allowed(text)) << text;
  EXPECT_THAT(refusal_to_set("monitor.allow=10.0.0.0/33"), HasSubstr("monitor.allow takes"));
}

TEST(Settings, TheDataFolderFollowsXdg) {
  EXPECT_EQ(load_settings({.environment = {{"HOME", "/h"}}}).data_dir, "/h/.local/share/loftwire");
  EXPECT_EQ(load_settings({.environment = {{"HOME", "/h"}, {"XDG_DATA_HOME", "/x"}}}).data_dir, "/x/loftwire");
}

TEST(Settings, WhatIsPrintedReadsBack) {
  const test::TempDir folder;
  const std::string text = settings_text(with({"air.pressure_hpa=900", R"(bays.named=[{"id":"a","device":"d"}])"}));
  EXPECT_EQ(settings_text(load_settings({folder.write("s.json", text)})), text);
}

TEST(Settings, TheExampleGivesTheDefaultsAndMentionsEveryKey) {
  const test::TempDir folder;
  const std::string_view example = shipped_file("loftwire.example.json");
  const std::string defaults = settings_text(with({}));
  EXPECT_EQ(settings_text(load_settings({folder.write("example.json", example)})), defaults);
  const Json keys = parse_json(defaults).flatten();
  for (const auto& item : keys.items()) {
    const std::string name = item.key().substr(item.key().rfind('/') + 1);
    if (std::isdigit(name[0]) == 0) {
      EXPECT_THAT(example, HasSubstr('"' + name + '"'));
    }
  }
}

}  // namespace
}  // namespace loftwire::config
