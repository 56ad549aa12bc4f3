#include "formats/svg/chart.hpp"

#include <cmath>

#include <gmock/gmock.h>

#include "formats/svg/accuracy_chart.hpp"
#include "formats/svg/scale.hpp"

namespace loftwire::formats::svg {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> tick_labels(const Extent& extent, double steps) {
  const Scale scale(extent, steps);
  std::vector<std::string> labels;
  for (const Tick& tick : scale.ticks()) labels.push_back(tick.label);
  return labels;
}

TEST(Scale, EndsOnRoundNumbers) {
  EXPECT_THAT(tick_labels({3, 287}, 3), ElementsAre("0", "100", "200", "300"));
  EXPECT_THAT(tick_labels({-0.1, 0.3}, 4), ElementsAre("-0.1", "0.0", "0.1", "0.2", "0.3"));
  EXPECT_THAT(tick_labels({-1e-12, 10}, 2), ElementsAre("0", "5", "10"));
  EXPECT_THAT(tick_labels(Extent{7, 7}.at_least(2), 2), ElementsAre("6", "7", "8"));
  EXPECT_THAT(tick_labels(Extent{}.at_least(2), 2), ElementsAre("0", "1", "2"));
}

TEST(Chart, KeepsTextAsText) {
  const std::string words = "<b>R&D\x01\xff\xef\xbf\xbf";
  const Panel panel{words, words, {words}, {words}, {{.label = words}}};
  const std::string svg = render({words, words, {panel}});
  EXPECT_THAT(svg, HasSubstr("&lt;b&gt;R&amp;D\uFFFD\uFFFD\uFFFD<"));
  EXPECT_THAT(svg, Not(HasSubstr("<b>")));
}

TEST(Chart, LeavesOutPointsThatAreNotFinite) {
  const auto drawn = [](const std::vector<Point>& points) {
    return render({.panels = {{.series = {{.points = points}}}}});
  };
  EXPECT_EQ(drawn({{0, 0}, {1, NAN}, {INFINITY, 1}, {2, 2}}), drawn({{0, 0}, {2, 2}}));
  EXPECT_NE(drawn({{0, 0}, {1, 2}, {2, 2}}), drawn({{0, 0}, {2, 2}}));
}

TEST(AccuracyChart, ThinsALargeSetAndOmitsWhatNoShotGives) {
  std::vector<NamedAccuracy> sets(1);
  for (std::size_t shot = 0; shot < 2 * max_dots_per_set; ++shot) {
    sets[0].accuracy.add({.reference = {.apex_m = 0}},
                         {.apex_m = static_cast<double>(shot % 2) * physics::units::foot});
  }
  const Chart chart = accuracy_chart(sets, "");
  ASSERT_EQ(chart.panels.size(), 1U);
  EXPECT_EQ(chart.panels[0].note, "mean error 0.50 ft");
  EXPECT_EQ(chart.panels[0].series.at(0).points.size(), max_dots_per_set);
}

}  // namespace
}  // namespace loftwire::formats::svg
