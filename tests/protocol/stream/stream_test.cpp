#include <gmock/gmock.h>

#include "physics/simulate.hpp"
#include "protocol/stream/command.hpp"
#include "protocol/stream/line_splitter.hpp"
#include "protocol/stream/outbox.hpp"
#include "protocol/stream/timeline.hpp"
#include "tests/support/properties.hpp"
#include "tests/support/refusal.hpp"

namespace loftwire::protocol::stream {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> drain(Outbox& outbox) {
  std::vector<std::string> texts;
  while (!outbox.empty()) texts.push_back(*outbox.pop().text);
  return texts;
}

TEST(Outbox, LosesPositionsFirstAndTakesThemAgainOnceEmpty) {
  Outbox outbox(12);
  for (const Message& message : {Message::essential("shot"), Message::position("p1.."), Message::position("p2.."),
                                 Message::essential("end"), Message::position("p3")}) {
    EXPECT_TRUE(outbox.push(message));
  }
  EXPECT_EQ(outbox.dropped(), 3);
  EXPECT_THAT(drain(outbox), ElementsAre("shot", "end"));
  EXPECT_TRUE(outbox.push(Message::position("p4")));
  EXPECT_THAT(drain(outbox), ElementsAre("p4"));
}

TEST(Outbox, OverflowsRatherThanLoseAnythingElse) {
  Outbox outbox(8);
  EXPECT_TRUE(outbox.push(Message::essential("a message past the limit")));
  EXPECT_FALSE(outbox.push(Message::essential("shot")));
}

#ifdef LOFTWIRE_HAS_RAPIDCHECK
RC_GTEST_PROP(Timeline, RunsFromLaunchToRestInOrderAtAnyRate, ()) {
  const double rate_hz = *rc::gen::inRange(1, 241);
  const physics::Launch launch{*rc::gen::inRange(1, 800) / 10.0, *rc::gen::inRange(-5, 60) * 1.0, 2, 3000, 10};
  const physics::Trajectory trajectory = physics::simulate(launch, {});
  std::vector<physics::Sample> samples;
  std::vector<physics::Event> events;
  double last_time = 0;
  for (Timeline timeline(trajectory, rate_hz); !timeline.done();) {
    RC_ASSERT(timeline.next_time() >= last_time);
    last_time = timeline.next_time();
    const Timeline::Step step = timeline.next();
    if (const auto* event = std::get_if<physics::Event>(&step)) events.push_back(*event);
    if (const auto* sample = std::get_if<physics::Sample>(&step)) samples.push_back(*sample);
  }
  RC_ASSERT(samples.front().t == 0.0);
  RC_ASSERT(samples.back().pos == trajectory.outcome().rest);
  RC_ASSERT(std::equal(events.begin(), events.end(), trajectory.events().begin(), trajectory.events().end()));
  for (std::size_t i = 1; i < samples.size(); ++i) {
    const double gap = samples[i].t - samples[i - 1].t;
    RC_ASSERT(gap > 2e-6 && gap < 1 / rate_hz + 2e-5);
  }
}
#endif

TEST(LineSplitter, JoinsPiecesAndSkipsTheRestOfALongLine) {
  LineSplitter splitter(8);
  std::vector<std::string> lines;
  for (std::string_view piece : {"on", "e\r\ntwo\nfar too long", " and longer", "\nthree\n"}) {
    while (const auto line = splitter.next(piece)) lines.push_back(line->too_long ? "(long)" : line->text);
  }
  EXPECT_THAT(lines, ElementsAre("one", "two", "(long)", "three"));
}

TEST(StreamCommand, SubscribeChangesOnlyWhatItNames) {
  const Subscription current{{"3"}, Mode::path, 30};
  const auto wanted = std::get<Subscription>(read_command(R"({"type":"subscribe","bays":["b","a","b"]})", current));
  EXPECT_THAT(wanted.bays, ElementsAre("a", "b"));
  EXPECT_EQ(wanted.mode, Mode::path);
  EXPECT_EQ(wanted.rate_hz, 30);
}

TEST(StreamCommand, RefusesWithTheCause) {
  const auto refusal = [](const char* text) { return test::refusal_of([&] { read_command(text, {}); }); };
  EXPECT_THAT(refusal(R"({"type":"subscribe","rate_hz":241})"), HasSubstr("rate_hz takes a number from 1 to 240"));
  EXPECT_THAT(refusal(R"({"type":"subscribe","mode":"fast"})"), HasSubstr("one of live, instant, path, summary"));
  EXPECT_THAT(refusal(R"({"type":"subscribe","bays":[1]})"), HasSubstr("bays takes a list"));
  EXPECT_THAT(refusal(R"({"type":"dance"})"), HasSubstr("unknown type \"dance\""));
  EXPECT_THAT(refusal("42"), HasSubstr(R"(needs "type")"));
  EXPECT_THAT(refusal("hello"), HasSubstr("not valid JSON"));
}

}  // namespace
}  // namespace loftwire::protocol::stream
