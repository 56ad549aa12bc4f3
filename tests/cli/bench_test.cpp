#include <gtest/gtest.h>

#include "tests/support/running_server.hpp"

// These check that the benchmarks run and count rightly. How fast they find this machine is not their concern.

namespace loftwire::test {
namespace {

Json figures_of(std::vector<std::string> words) {
  words.insert(words.end(), {"--format", "json"});
  const Finished finished = run_loftwire(words);
  EXPECT_EQ(finished.exit_code, 0) << finished.err;
  return Json::parse(finished.out);
}

TEST(BenchCommand, DrivesAVenueAndLosesNothing) {
  const Json figures =
      figures_of({"bench", "venue", "--parts", "idle", "latency", "flood", "bays", "--bays", "20", "--seconds", "1.5"});
  EXPECT_GT(figures["idle_memory_mb"], 1);
  EXPECT_GT(figures["position_p50_us"], 0);
  EXPECT_EQ(figures["flood_lost"], 0);
  EXPECT_EQ(figures["bays_20_shots"], 2);
  EXPECT_GT(figures["bays_20_positions"], 2 * 2 * 60 * 4);
  EXPECT_EQ(figures["bays_20_lost"], 0);
}

}  // namespace
}  // namespace loftwire::test
