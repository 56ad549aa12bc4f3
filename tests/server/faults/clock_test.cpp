#include <gmock/gmock.h>

#include "base/timestamp.hpp"
#include "tests/support/faults.hpp"

namespace loftwire::test {
namespace {

using std::chrono::days;

/// Servers on one data folder, whose wall clock the test sets.
class ClockJump : public testing::Test {
 protected:
  RunningServer start() const {
    return RunningServer({"data_dir=" + folder_.path("data")},
                         {"LD_PRELOAD=" SHIFTED_CLOCK_LIBRARY, "SHIFTED_CLOCK=" + folder_.path("shift"),
                          "ASAN_OPTIONS=verify_asan_link_order=0"});
  }

  void shift_clock(std::chrono::seconds from_true) const {
    std::filesystem::create_symlink(std::to_string(from_true.count()), folder_.path("next"));
    std::filesystem::rename(folder_.path("next"), folder_.path("shift"));
  }

 private:
  TempDir folder_;
};

TEST_F(ClockJump, DisturbsNoFlightOrConnectionAndLosesNoShot) {
  const RunningServer server = start();
  TestDisplay display(server.stream_port());
  TestMonitor monitor(server.monitor_port());
  HttpClient client(server);
  double mph = 3;
  for (const int shift : {0, 400, -400, 0}) {
    ASSERT_EQ(monitor.ask(shot_text(mph += 0.25)), 200);
    display.until("position");
    shift_clock(days(shift));  // In mid-flight. The next shot is the first with this date.
    EXPECT_EQ(mph_of(display.next_of("summary")), mph);
  }
  ASSERT_EQ(monitor.ask(shot_text(mph += 0.25)), 200);

  // History goes by the clock, and a shot rejoins its session once the clock is right again.
  std::vector<std::array<int, 3>> found;
  const Json shots = client.get("/api/v1/shots")["shots"];
  for (const Json& shot : shots) {
    const auto time = parse_iso_timestamp(shot["time"].get<std::string>()).value();
    const auto shift = std::chrono::round<days>(time - std::chrono::system_clock::now());
    found.push_back({shot["shot_id"], shot["session"], static_cast<int>(shift.count())});
  }
  EXPECT_EQ(found, (std::vector<std::array<int, 3>>{{3, 3, 400}, {5, 1, 0}, {2, 1, 0}, {1, 1, 0}, {4, 4, -400}}));
}

TEST_F(ClockJump, AShotDeletedWhileTheClockIsBehindKeepsItsTimeToBeRestored) {
  {
    const RunningServer server = start();
    TestMonitor monitor(server.monitor_port());
    for (const int mph : {100, 101, 102}) monitor.ask(shot_text(mph));
    shift_clock(days(-400));
    for (const char* id : {"1", "2"}) HttpClient(server).ask(std::string("DELETE /api/v1/shots/") + id);
  }
  shift_clock(days(29));
  EXPECT_EQ(HttpClient(start()).ask("POST /api/v1/shots/1/restore").status, 200);
  shift_clock(days(31));
  const RunningServer server = start();
  EXPECT_EQ(HttpClient(server).ask("POST /api/v1/shots/2/restore").status, 404);
  EXPECT_THAT(HttpClient(server).get("/api/v1/shots")["shots"], testing::SizeIs(2));
}

}  // namespace
}  // namespace loftwire::test
