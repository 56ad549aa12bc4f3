#include "analysis/accuracy.hpp"

#include <gtest/gtest.h>

namespace loftwire::analysis {
namespace {

ReferenceShot carried(double speed_mph, double carry_m) {
  return {.launch = {.speed_mps = speed_mph * physics::units::mph}, .reference = {.carry_m = carry_m}};
}

TEST(Accuracy, SumsUpSignedAndUnsignedErrors) {
  Accuracy accuracy;
  for (int size = 1; size <= 40; ++size) {
    accuracy.add(carried(100, 100), {.carry_m = 100.0 + (size % 2 == 0 ? size : -size)});
  }
  const ErrorSummary errors = accuracy.errors(Measure::carry);
  EXPECT_EQ(errors.count, 40U);
  EXPECT_DOUBLE_EQ(errors.bias, 0.5);
  EXPECT_DOUBLE_EQ(errors.mean_absolute, 20.5);
  EXPECT_DOUBLE_EQ(errors.p95, 38);
  EXPECT_EQ(accuracy.errors(Measure::total).count, 0U);
}

TEST(Accuracy, PutsAShotOnTheEdgeOfABandInTheFasterOne) {
  Accuracy accuracy;
  for (const SpeedBand& band : speed_bands) accuracy.add(carried(band.from_mph, 0), {.carry_m = band.from_mph});
  for (const SpeedBand& band : speed_bands) {
    EXPECT_EQ(accuracy.errors(Measure::carry, band).count, 1U);
    EXPECT_EQ(accuracy.errors(Measure::carry, band).p95, band.from_mph);
  }
}

TEST(Accuracy, PairsEachMeasureWithItsOwnOutcome) {
  const Reference reference{.carry_m = 1, .total_m = 2, .apex_m = 3, .offline_m = 4, .hang_s = 5, .land_deg = 6};
  const physics::Outcome outcome{.carry_m = 1, .total_m = 2, .apex_m = 3, .offline_m = 4, .hang_s = 5, .land_deg = 6};
  for (const MeasureInfo& each : measures) {
    EXPECT_EQ(reference[each.measure], each.of(outcome)) << each.name;
    EXPECT_EQ(info(each.measure).name, each.name);
  }
}

}  // namespace
}  // namespace loftwire::analysis
