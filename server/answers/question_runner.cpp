#include "server/answers/question_runner.hpp"

#include <condition_variable>
#include <mutex>

#include <fmt/core.h>

#include "server/core/metrics.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

void end_if(bool given_up) {
  if (given_up)
    throw Error(ErrorKind::busy, "the question was dropped, since its client hung up or the server is stopping");
}

}  // namespace

analysis::BatchSimulator simulator_on(WorkerPool& pool, std::function<bool()> given_up) {
  return analysis::BatchSimulator([&pool, given_up = std::move(given_up)](std::size_t count, const auto& task) {
    std::mutex mutex;
    std::condition_variable all_ended;
    std::size_t left = count;
    for (std::size_t number = 0; number < count; ++number) {
      pool.submit(WorkerPool::Priority::background, [&, number] {
        if (!given_up()) task(number);
        const std::scoped_lock lock(mutex);
        if (--left == 0) all_ended.notify_one();
      });
    }
    std::unique_lock lock(mutex);
    all_ended.wait(lock, [&] { return left == 0; });
    end_if(given_up());
  });
}

void QuestionRunner::submit(Calculation calculation, std::stop_token client_left,
                            std::function<void(http::Response)> respond) {
  if (waiting_ == max_waiting)
    throw Error(ErrorKind::busy, fmt::format("{} questions are waiting already; try again", waiting_));
  ++waiting_;
  const auto given_up = [this, client_left = std::move(client_left)] {
    return stopping_ || client_left.stop_requested();
  };
  leader_.submit(WorkerPool::Priority::background,
                 [this, given_up, calculation = std::move(calculation), respond = std::move(respond)] {
                   http::Response response;
                   try {
                     end_if(given_up());
                     response = http::Response::json(calculation(simulator_on(pool_, given_up)));
                   } catch (const Error& error) {
                     response = http::Response::refusal(error);
                   }
                   loop_.post([this, respond, response = std::move(response)] {
                     --waiting_;
                     if (response.status == 503) ++metrics.questions_dropped;
                     respond(response);
                   });
                 });
}

}  // namespace loftwire::server
