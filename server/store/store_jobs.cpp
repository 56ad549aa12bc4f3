#include "server/store/store_jobs.hpp"

#include <utility>

#include <fmt/core.h>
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
    return [kind = error.kind(), why = std::string(error.what())] { throw Error(kind, why); };
  } catch (const std::exception& error) {
    const auto* failure = dynamic_cast<const sqlite::Error*>(&error);
    const bool damaged = failure != nullptr && failure->cause() == sqlite::Cause::damage;
    const std::string why = damaged ? fmt::format("{}. {}", error.what(), restore_advice) : error.what();
    spdlog::error("store: {}", why);
    return [why] { throw Error(ErrorKind::busy, "the store failed: " + why); };
  }
}

}  // namespace loftwire::server
