#include <cstdint>
#include <vector>

#include <gmock/gmock.h>
#include <png.h>

#include "config/load.hpp"
#include "formats/image/png.hpp"
#include "physics/contact/ground.hpp"
#include "tests/support/process.hpp"
#include "tests/support/refusal.hpp"

namespace loftwire::config {
namespace {

template <typename Level>
std::string png_of(png_uint_32 columns, png_uint_32 rows, png_uint_32 format, const std::vector<Level>& levels) {
  png_image image{.version = PNG_IMAGE_VERSION, .width = columns, .height = rows, .format = format};
  std::string bytes(4096, '\0');
  png_alloc_size_t size = bytes.size();
  EXPECT_NE(png_image_write_to_memory(&image, bytes.data(), &size, 0, levels.data(), 0, nullptr), 0);
  return bytes.substr(0, size);
}

std::string ramp_png() { return png_of<std::uint16_t>(3, 1, PNG_FORMAT_LINEAR_Y, {0, 258, 65'535}); }

std::string landscape_refusal(std::vector<std::string> assignments) {
  return test::refusal_of([&] { load_settings({.assignments = assignments}); });
}

TEST(HeightPng, KeepsLevelsOfAnyDepthWithoutGamma) {
  EXPECT_THAT(formats::read_height_png(ramp_png()).levels, testing::ElementsAre(0, 258, 65'535));
  const auto grey = formats::read_height_png(png_of<std::uint8_t>(1, 2, PNG_FORMAT_GRAY, {100, 255}));
  EXPECT_EQ(grey.rows, 2);
  EXPECT_THAT(grey.levels, testing::ElementsAre(25'700, 65'535));
  EXPECT_THAT(formats::read_height_png(png_of<std::uint8_t>(1, 1, PNG_FORMAT_RGBA, {100, 100, 100, 9})).levels,
              testing::ElementsAre(25'700));
}

TEST(HeightPng, RefusesWhatItCannotUse) {
  const auto refusal = [](const std::string& bytes) {
    return test::refusal_of([&] { formats::read_height_png(bytes); });
  };
  EXPECT_EQ(refusal("GIF89a"), "it is not a PNG file");
  EXPECT_THAT(refusal(png_of(5000, 1, PNG_FORMAT_GRAY, std::vector<std::uint8_t>(5000))),
              testing::HasSubstr("5000 by 1 pixels; the limit is 4097"));
  const std::string whole = ramp_png();
  for (std::size_t size = 4; size < whole.find("IEND") - 4; ++size) {
    ASSERT_THAT(refusal(whole.substr(0, size)), testing::HasSubstr("damaged")) << size;
  }
}

TEST(LandscapeSettings, FindAHeightmapBesideTheirFile) {
  const test::TempDir folder;
  folder.write("ramp.png", ramp_png());
  const std::string file = folder.write(
      "s.json", R"({"ground.terrain": {"kind": "heightmap", "heightmap": {"file": "ramp.png", "pixel_m": 10}}})");
  EXPECT_NEAR(load_settings({file}).conditions.landscape->terrain().at({100, 0, 0}).point.y, 20, 0.02);
  EXPECT_THAT(test::refusal_of([&] {
                load_settings({file, {}, {"ground.terrain.heightmap.pixel_m=1"}});
              }),
              testing::HasSubstr("ground.terrain.heightmap has a slope of 1992%"));
}

TEST(LandscapeSettings, MapTheGroundAndReadBackAsPrinted) {
  const Settings settings = load_settings(
      {.assignments = {"ground.terrain.kind=bowl", R"(ground.cups=[{"centre":[9,1]}])", "ground.zone.radius_m=1",
                       R"(ground.areas=[{"surface":"sand","centre":[9,1],"radius_m":2},
                          {"surface":"water","from":[20,-5],"to":[30,5]},
                          {"surface":"path","outline":[[40,-5],[50,0],[40,5]],"holes":[[[41,-1],[43,0],[41,1]]]}])"}});
  const physics::Ground ground(settings.conditions);
  std::vector<std::string_view> surfaces;
  for (const double x : {0, 9, 25, 42, 45}) surfaces.push_back(name(ground.under({x, 0, 0}).surface));
  EXPECT_THAT(surfaces, testing::ElementsAre("green", "sand", "water", "fairway", "path"));
  EXPECT_NE(ground.cup_at({9.05, 0, 1}), nullptr);
  EXPECT_EQ(ground.under({150, 0, 0}).point.y, -20);

  const test::TempDir folder;
  const std::string text = settings_text(settings);
  EXPECT_EQ(settings_text(load_settings({folder.write("s.json", text)})), text);
}

TEST(LandscapeSettings, NameWhatIsWrong) {
  using testing::HasSubstr;
  EXPECT_THAT(landscape_refusal({"ground.terrain.kind=heightmap"}), HasSubstr("ground.terrain.heightmap.file: "));
  EXPECT_THAT(landscape_refusal({R"(ground.areas=[{"surface":"sand"}])"}), HasSubstr("ground.areas[0]: an area needs"));
  EXPECT_THAT(landscape_refusal({R"(ground.areas=[{"surface":"sand","centre":[1,2]}])"}),
              HasSubstr("radius_m is missing"));
  EXPECT_THAT(landscape_refusal({R"(ground.areas=[{"surface":"sand","outline":[[0,0],[1,1]]}])"}), HasSubstr("3 to"));
  EXPECT_THAT(landscape_refusal({R"(ground.cups=[{"centre":[1,2,3]}])"}), HasSubstr("centre takes [x, z]"));
}

}  // namespace
}  // namespace loftwire::config
