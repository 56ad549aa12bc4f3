#include "server/core/worker_pool.hpp"

#include <future>

#include <gmock/gmock.h>

namespace loftwire::server {
namespace {

using Priority = Workers::Priority;

TEST(WorkerPool, ALiveShotIntoANetGoesAheadOfEverySimulationThatWaits) {
  std::promise<void> all_submitted;
  std::promise<void> all_run;
  std::vector<Priority> order;
  WorkerPool pool(1);
  pool.submit(Priority::live, [&] { all_submitted.get_future().wait(); });
  for (const Priority priority : {Priority::background_slow, Priority::background, Priority::live_slow}) {
    pool.submit(priority, [&order, priority] { order.push_back(priority); });
  }
  pool.submit(Priority::background_slow, [&] { all_run.set_value(); });
  all_submitted.set_value();
  all_run.get_future().wait();
  EXPECT_THAT(order, testing::ElementsAre(Priority::live_slow, Priority::background, Priority::background_slow));
}

TEST(WorkerPool, SlowJobsLeaveTheLastThreadFree) {
  std::promise<void> live_ran;
  const std::shared_future<void> released = live_ran.get_future();
  WorkerPool pool(2);
  for (const Priority slow : {Priority::background_slow, Priority::live_slow})
    pool.submit(slow, [released] { released.wait(); });
  pool.submit(Priority::background, [&] { live_ran.set_value(); });
  EXPECT_EQ(released.wait_for(std::chrono::minutes(1)), std::future_status::ready);
}

}  // namespace

}  // namespace loftwire::server
