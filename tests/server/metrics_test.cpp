#include "server/core/metrics.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

/// Each sample of /metrics, by its name and labels.
std::map<std::string, double> scrape_samples(HttpClient& client) {
  std::map<std::string, double> samples;
  std::istringstream page(client.ask("GET /metrics").body);
  for (std::string line; std::getline(page, line);) {
    if (line.starts_with('#')) continue;
    EXPECT_THAT(line, testing::MatchesRegex(R"([a-z_]+(\{[a-z]+="[^"]+"\})? [0-9.e+-]+)"));
    samples[line.substr(0, line.rfind(' '))] = std::stod(line.substr(line.rfind(' ')));
  }
  return samples;
}

TEST(Metrics, ABucketHoldsItsOwnBound) {
  using namespace std::chrono_literals;
  server::Histogram times;
  for (const auto time : {0ns, 25'000ns, 25'001ns, 6'000'000'000ns}) times.add(time);
  EXPECT_EQ(times.counts[0], 2);
  EXPECT_EQ(times.counts[1], 1);
  EXPECT_EQ(times.counts.back(), 1);
  EXPECT_NEAR(times.sum_s, 6.000050001, 1e-12);
}

TEST(Metrics, CountShotsRefusalsAndClients) {
  const RunningServer server({"monitor.max_connections=1", "monitor.duplicate_window_s=600"});
  HttpClient client(server);
  TestDisplay display(server.stream_port());
  TestMonitor monitor(server.monitor_port());
  EXPECT_EQ(monitor.ask(shot_text(10)), 200);
  EXPECT_EQ(monitor.ask(shot_text(10)), 200);
  EXPECT_EQ(monitor.ask(shot_text(999)), 501);
  EXPECT_EQ(monitor.ask("{nonsense}"), 501);
  EXPECT_EQ(TestMonitor(server.monitor_port()).answer()["Code"], 501);
  display.next_of("summary");
  EXPECT_EQ(client.ask("POST /api/v1/bays/1/shots", R"({"speed_mps":5,"vla_deg":20})").status, 201);
  EXPECT_EQ(client.ask("POST /api/v1/bays/1/replay").status, 201);

  const auto samples = scrape_samples(client);
  const std::map<std::string, double> expected{{R"(loftwire_shots_total{source="monitor"})", 1},
                                               {R"(loftwire_shots_total{source="api"})", 1},
                                               {R"(loftwire_shots_total{source="replay"})", 1},
                                               {R"(loftwire_refusals_total{reason="duplicate"})", 1},
                                               {R"(loftwire_refusals_total{reason="invalid"})", 1},
                                               {R"(loftwire_refusals_total{reason="unreadable"})", 1},
                                               {R"(loftwire_refusals_total{reason="too_fast"})", 0},
                                               {R"(loftwire_connections_turned_away_total{port="monitor"})", 1},
                                               {R"(loftwire_clients{kind="monitor"})", 1},
                                               {R"(loftwire_clients{kind="stream"})", 1},
                                               {R"(loftwire_clients{kind="http"})", 1},
                                               {R"(loftwire_queue_depth{queue="workers"})", 0},
                                               {R"(loftwire_shot_display_seconds_bucket{le="+Inf"})", 3},
                                               {"loftwire_shot_display_seconds_count", 3}};
  EXPECT_THAT(samples, testing::IsSupersetOf(expected));
  for (const char* name : {"loftwire_position_lateness_seconds_count", "process_cpu_seconds_total", "process_open_fds",
                           "process_resident_memory_bytes"}) {
    EXPECT_GT(samples.at(name), 0) << name;
  }
  // On a slow disk a shot is answered before its commit.
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (scrape_samples(client).at("loftwire_shot_commit_seconds_count") != 2) {
    ASSERT_LT(std::chrono::steady_clock::now(), deadline);
  }
}

}  // namespace
}  // namespace loftwire::test
