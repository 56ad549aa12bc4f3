#include "server/store/store_jobs.hpp"

#include <spdlog/spdlog.h>

#include "base/error.hpp"

namespace loftwire::server {

StoreJobs::StoreJobs(EventLoop& loop, StoreWriter& store_writer, const config::Settings& settings)
    : loop_(loop), store_writer_(store_writer), settings_(settings) {}

void StoreJobs::ask(std::function<Then(Store&)> job, Refuse refuse, Lane lane) {
  JobThread& lane_thread = lane == Lane::query ? queries_ : imports_;
  if (lane_thread.waiting == lane_thread.max_waiting) throw Error(ErrorKind::busy, "the history is busy; try again");
  ++lane_thread.waiting;
  auto work = [this, &lane_thread, job = std::move(job), refuse = std::move(refuse)] {
    loop_.post([&lane_thread, refuse, then = answer(lane_thread, job)] {
      --lane_thread.waiting;
      try {
        then();
      } catch (const Error& error) {
        refuse(error);
      }
    });
  };
  store_writer_.when_settled(store_writer_.latest(), [&lane_thread, work = std::move(work)] {
    lane_thread.thread.submit(WorkerPool::Priority::live, work);
  });
}

StoreJobs::Then StoreJobs::answer(JobThread& lane_thread, const std::function<Then(Store&)>& job) {
  try {
    if (!lane_thread.store) lane_thread.store.emplace(settings_);
    return job(*lane_thread.store);
  } catch (const Error&) {
    return [error = std::current_exception()] { std::rethrow_exception(error); };
  } catch (const std::runtime_error& error) {
    spdlog::error("store: {}", error.what());
    return [why = std::string(error.what())] { throw Error(ErrorKind::busy, "the store failed: " + why); };
  }
}

}  // namespace loftwire::server
