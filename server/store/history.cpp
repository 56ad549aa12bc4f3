#include "server/store/history.hpp"

#include <spdlog/spdlog.h>

#include "protocol/http/message.hpp"

namespace loftwire::server {

History::History(EventLoop& loop, Journal& journal, const config::Settings& settings)
    : loop_(loop), journal_(journal), settings_(settings) {}

void History::ask(std::function<Then(Store&)> job, Refuse refuse, Lane lane) {
  Desk& desk = lane == Lane::query ? queries_ : imports_;
  if (desk.waiting == desk.max_waiting) throw protocol::http::Error(503, "the history is busy; try again");
  ++desk.waiting;
  auto work = [this, &desk, job = std::move(job), refuse = std::move(refuse)] {
    loop_.post([&desk, refuse, then = answer(desk, job)] {
      --desk.waiting;
      try {
        then();
      } catch (const protocol::InputError& error) {
        refuse(error);
      }
    });
  };
  journal_.when_settled(journal_.latest(),
                        [&desk, work = std::move(work)] { desk.thread.submit(WorkerPool::Priority::live, work); });
}

History::Then History::answer(Desk& desk, const std::function<Then(Store&)>& job) {
  try {
    if (!desk.store) desk.store.emplace(settings_);
    return job(*desk.store);
  } catch (const protocol::InputError&) {
    return [error = std::current_exception()] { std::rethrow_exception(error); };
  } catch (const std::runtime_error& error) {
    spdlog::error("store: {}", error.what());
    return [why = std::string(error.what())] { throw protocol::http::Error(503, "the store failed: " + why); };
  }
}

}  // namespace loftwire::server
