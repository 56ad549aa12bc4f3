#include "server/store/store_jobs.hpp"

#include <utility>

#include <spdlog/spdlog.h>

namespace loftwire::server {

void StoreJobs::ask(std::function<Then(Store&)> job, Refuse refuse, Lane lane) {
  JobThread& chosen = lanes_.at(static_cast<std::size_t>(lane));
  if (chosen.waiting == chosen.max_waiting) throw Error(ErrorKind::busy, "the history is busy; try again");
  ++chosen.waiting;
  auto work = [this, &chosen, job = std::move(job), refuse = std::move(refuse)] {
    scheduler_.post([&chosen, then = refusing_to(refuse, answer(chosen, job))] {
      --chosen.waiting;
      then();
    });
  };
  // A history that is a moment behind does no harm, but a round that is loaded without its last strokes would.
  writer_.when_saved([&chosen, work = std::move(work)] { chosen.thread.submit(Workers::Priority::live, work); },
                     lane == Lane::play ? Storage::Wait::for_commit : Storage::Wait::briefly);
}

/// Whatever goes wrong, even a want of memory, ends only this job.
StoreJobs::Then StoreJobs::answer(JobThread& lane, const std::function<Then(Store&)>& job) {
  try {
    if (!lane.store) lane.store.emplace(settings_);
    return job(*lane.store);
  } catch (const Error& error) {
    return [error] { throw Error(error.kind(), error.what()); };
  } catch (const std::exception& error) {
    spdlog::error("store: {}", error.what());
    return [why = std::string(error.what())] { throw Error(ErrorKind::busy, "the store failed: " + why); };
  }
}

}  // namespace loftwire::server
