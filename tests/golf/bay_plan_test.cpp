#include "golf/bay_plan.hpp"

#include <gtest/gtest.h>

namespace loftwire::golf {
namespace {

TEST(BayPlan, EachWayOfAssigningUsesItsOwnValueAsTheId) {
  const MonitorOrigin origin{49152, "192.168.1.7", "R10"};
  EXPECT_EQ(BayPlan{Assign::single}.bay_for(origin), "1");
  EXPECT_EQ(BayPlan{Assign::port}.bay_for(origin), "49152");
  EXPECT_EQ(BayPlan{Assign::address}.bay_for(origin), "192.168.1.7");
  EXPECT_EQ(BayPlan{Assign::device}.bay_for(origin), "R10");
}

TEST(BayPlan, ByDeviceWaitsForTheMonitorToSpeak) {
  EXPECT_EQ(BayPlan{Assign::device}.bay_for({921, "::1"}), std::nullopt);
  EXPECT_EQ(BayPlan{Assign::device}.bay_for({921, "::1", ""}), "unnamed");
}

TEST(BayPlan, TheFirstNamedBayWhoseRulesAllFitWins) {
  const BayPlan plan{Assign::single,
                     {{.id = "no rules"},
                      {.id = "both", .port = 999, .address = "10.0.0.2"},
                      {.id = "mevo", .port = 999, .device = "Mevo"},
                      {.id = "port", .port = 999}}};
  EXPECT_EQ(plan.bay_for({999, "10.0.0.2"}), "both");
  EXPECT_EQ(plan.bay_for({999, "10.0.0.3"}), std::nullopt);
  EXPECT_EQ(plan.bay_for({999, "10.0.0.3", "Mevo"}), "mevo");
  EXPECT_EQ(plan.bay_for({999, "10.0.0.3", "R10"}), "port");
  EXPECT_EQ(plan.bay_for({921, "10.0.0.2"}), "1");
}

}  // namespace
}  // namespace loftwire::golf
