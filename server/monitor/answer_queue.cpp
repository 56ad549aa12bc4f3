#include "server/monitor/answer_queue.hpp"

namespace loftwire::server {

AnswerQueue::Release AnswerQueue::hold_last() {
  answers_.back().held = true;
  return alive_.guard([this, event = answers_.back().event](const std::optional<protocol::monitor::PlayedShot>& shot) {
    const std::size_t index = event - answers_.front().event;
    answers_.at(index).held = false;
    answers_.at(index).shot = shot;
    if (index == 0) on_release_();
  });
}

std::optional<AnswerQueue::Answer> AnswerQueue::pop() {
  if (answers_.empty() || answers_.front().held) return std::nullopt;
  Answer answer = std::move(answers_.front());
  answers_.pop_front();
  return answer;
}

}  // namespace loftwire::server
