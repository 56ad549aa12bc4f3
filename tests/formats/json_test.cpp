#include "base/json.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/json_writer.hpp"
#include "formats/json/launch.hpp"
#include "tests/support/properties.hpp"
#include "tests/support/refusal.hpp"

namespace loftwire::protocol {
namespace {

using test::refusal_of;
using testing::HasSubstr;

TEST(ParseJson, NamesTheLineOfAFault) {
  EXPECT_THAT(refusal_of([] { parse_json("{\n\"a\": 1,,\n}"); }), HasSubstr("line 2"));
  EXPECT_THAT(refusal_of([] { parse_json("1e999"); }), HasSubstr("overflow"));
}

TEST(ParseJson, BoundsDepthAndKeys) {
  EXPECT_EQ(parse_json(std::string(32, '[') + std::string(32, ']')).size(), 1);
  EXPECT_THAT(refusal_of([] { parse_json(std::string(100'000, '[')); }), HasSubstr("deeper than 32"));
  std::string wide = "{";
  for (int i = 0; i < 2000; ++i) wide += "\"" + std::to_string(i) + "\":0,";
  EXPECT_THAT(refusal_of([&] { parse_json(wide); }), HasSubstr("more than 1024 keys"));
}

TEST(JsonWriter, WritesShortNumbers) {
  JsonWriter out;
  out.begin_array().number(0.0).number(-0.00001).number(1.5).number(-0.05).number(120.0).number(0.99996);
  out.number(2.5e12).number(std::nan("")).end_array();
  EXPECT_EQ(out.take(), "[0,0,1.5,-0.05,120,1,2500000000000,null]");
}

#ifdef LOFTWIRE_HAS_RAPIDCHECK
RC_GTEST_PROP(JsonWriter, NumbersReadBackWithinTheirRounding, (int units, std::uint8_t precision)) {
  const double value = units / 977.0;
  const int decimals = precision % 10;
  const double read = Json::parse(JsonWriter().number(value, decimals).take());
  RC_ASSERT(std::abs(read - value) <= 0.5 * std::pow(10, -decimals) + 1e-9);
}

RC_GTEST_PROP(JsonWriter, AnyBytesStayOneStringOnOneLine, (const std::string& bytes)) {
  const std::string text = JsonWriter().begin_array().string(bytes).string(bytes).end_array().take();
  RC_ASSERT(text.find('\n') == std::string::npos);
  RC_ASSERT(Json::parse(text).size() == 2U);
}
#endif

TEST(ReadLaunch, EstimatesOnlySpinThatIsLeftOut) {
  EXPECT_TRUE(formats::read_launch({{"speed_mps", 60}, {"vla_deg", 12}}).spin_estimated);
  const golf::Strike strike =
      formats::read_launch({{"speed_mps", 60}, {"vla_deg", 12}, {"spin_rpm", 0}, {"axis_deg", -180}});
  EXPECT_FALSE(strike.spin_estimated);
  EXPECT_EQ(strike.launch, (physics::Launch{60, 12, 0, 0, -180}));
}

TEST(ReadLaunch, RefusesWithTheCause) {
  const auto refusal = [](const char* text) { return refusal_of([&] { formats::read_launch(parse_json(text)); }); };
  EXPECT_THAT(refusal(R"({"speed_mps":60})"), HasSubstr("vla_deg is missing"));
  EXPECT_THAT(refusal(R"({"speed_mps":0,"vla_deg":5})"), HasSubstr("above 0"));
  EXPECT_THAT(refusal(R"({"speed_mps":160,"vla_deg":5})"), HasSubstr("from 0 to 111.76, not 160"));
  EXPECT_THAT(refusal(R"({"speed_mph":60,"vla_deg":5})"), HasSubstr("the nearest is speed_mps"));
  EXPECT_THAT(refusal("[60, 5]"), HasSubstr("expected a JSON object"));
}

}  // namespace
}  // namespace loftwire::protocol
