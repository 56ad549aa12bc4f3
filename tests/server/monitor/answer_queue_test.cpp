#include "server/monitor/answer_queue.hpp"

#include <gtest/gtest.h>

namespace loftwire::server {
namespace {

TEST(AnswerQueue, KeepsTheOrderOfEventsWhateverOrderTheyAreSavedIn) {
  int releases = 0;
  AnswerQueue answers([&] { ++releases; });
  answers.add(1, {});
  const auto release_first = answers.hold_last();
  answers.add(2, {});
  answers.add(3, {});
  const auto release_third = answers.hold_last();
  release_third({});
  EXPECT_FALSE(answers.pop());
  EXPECT_EQ(releases, 0);
  release_first({});
  EXPECT_EQ(releases, 1);
  for (const EventNumber event : {1, 2, 3}) EXPECT_EQ(answers.pop().value().event, event);
  EXPECT_TRUE(answers.empty());
}

TEST(AnswerQueue, IgnoresAReleaseThatComesAfterItsConnectionHasGone) {
  int releases = 0;
  AnswerQueue::Release release;
  {
    AnswerQueue answers([&] { ++releases; });
    answers.add(1, {});
    release = answers.hold_last();
  }
  release({});
  EXPECT_EQ(releases, 0);
}

}  // namespace
}  // namespace loftwire::server
