#include "server/answers/question_runner.hpp"

#include <condition_variable>
#include <mutex>

#include <fmt/core.h>

#include "server/core/metrics.hpp"

namespace loftwire::server {
namespace {

void end_if(bool given_up) {
  if (given_up)
    throw Error(ErrorKind::busy, "the question was dropped, since its client hung up or the server is stopping");
}

/// Whatever goes wrong, even a want of memory, ends only this question.
std::string answer_of(const Calculation& calculation, const analysis::BatchSimulator& simulator) {
  try {
    return calculation(simulator);
  } catch (const Error&) {
    throw;
  } catch (const std::exception& error) {
    throw Error(ErrorKind::busy, fmt::format("the question failed: {}", error.what()));
  }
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

void QuestionRunner::submit(Calculation calculation, std::stop_token client_left, Reply<std::string> reply) {
  if (waiting_ == max_waiting)
    throw Error(ErrorKind::busy, fmt::format("{} questions are waiting already; try again", waiting_));
  ++waiting_;
  const auto given_up = [this, client_left = std::move(client_left)] {
    return stopping_ || client_left.stop_requested();
  };
  leader_.submit(Workers::Priority::background,
                 [this, given_up, calculation = std::move(calculation), reply = std::move(reply)] {
                   try {
                     end_if(given_up());
                     scheduler_.post([this, reply, answer = answer_of(calculation, simulator_on(pool_, given_up))] {
                       --waiting_;
                       reply.done(answer);
                     });
                   } catch (const Error& error) {
                     scheduler_.post([this, reply, kind = error.kind(), why = std::string(error.what())] {
                       --waiting_;
                       if (kind == ErrorKind::busy) ++metrics.questions_dropped;
                       reply.refuse(Error(kind, why));
                     });
                   }
                 });
}

}  // namespace loftwire::server
