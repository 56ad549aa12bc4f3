#include <gmock/gmock.h>

#include "tests/protocol/openconnect/conversation.hpp"

namespace loftwire::protocol::openconnect {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Kind = formats::Verdict::Kind;

constexpr std::string_view heartbeat = R"({"ShotDataOptions":{"ContainsBallData":false,"IsHeartBeat":true}})";
constexpr std::string_view club_only = R"({"ClubData":{"Speed":90},"ShotDataOptions":{"ContainsClubData":true}})";

class MonitorSession : public testing::Test, public Conversation {
 protected:
  MonitorSession() { skip_greeting(); }
};

TEST(MonitorGreeting, Is201Then202RepeatedUntilTheFirstShot) {
  Conversation talk;
  talk.wait(seconds(15));
  talk.send(heartbeat);
  talk.wait(seconds(10));
  talk.send(shot_at(100));
  talk.wait(seconds(600));
  EXPECT_THAT(talk.timeline(), ElementsAre("201@0", "202@100", "201@10000", "202@10100", "200@15000", "201@20000",
                                           "202@20100", "200@25000", "201@28000", "202@28100"));
  EXPECT_EQ(talk.written[0].text, R"({"Code":201,"Message":"GSPro Player Information","Player":)"
                                  R"({"Handed":"RH","Club":"DR","DistanceToTarget":200.0,"Surface":null}})");
  EXPECT_EQ(talk.written[1].text, R"({"Code":202,"Message":"GSPro ready","Player":null})");
  EXPECT_FALSE(talk.session.closing()) << "there is no idle time-out";
}

TEST(MonitorGreeting, GivesWayToAnAcknowledgement) {
  Conversation talk;
  talk.send(shot_at(100));
  talk.wait(seconds(1));
  EXPECT_THAT(talk.timeline(), ElementsAre("201@0", "200@100", "202@200"));
}

TEST(MonitorGreeting, FollowsThePolicy) {
  const Conversation talk({.reply_gap = {}, .terminator = "\r\n"});
  EXPECT_THAT(talk.timeline(), ElementsAre("201@0", "202@0"));
  EXPECT_THAT(talk.written[1].text, testing::EndsWith("}\r\n"));
}

TEST_F(MonitorSession, AcknowledgesEachKindInItsOwnWords) {
  send(shot_at(100) + std::string(club_only) + std::string(heartbeat));
  wait(seconds(1));
  EXPECT_THAT(kinds(), ElementsAre(Kind::shot, Kind::club_data, Kind::status));
  ASSERT_THAT(timeline(), ElementsAre("200@0", "200@100", "200@200"));
  EXPECT_EQ(written[0].text, R"({"Code":200,"Message":"Ball Data received","Player":null})");
  EXPECT_EQ(written[1].text, R"({"Code":200,"Message":"Club & Ball Data received","Player":null})");
  EXPECT_EQ(written[2].text, R"({"Code":200,"Message":"Heartbeat received","Player":null})");
}

TEST_F(MonitorSession, MergesOnlyHeartbeatAcksThatWait) {
  for (int i = 0; i < 9; ++i) receive(heartbeat);
  wait(seconds(1));
  send(heartbeat);
  wait(seconds(7));
  EXPECT_THAT(timeline(), ElementsAre("200@0", "200@1000"));
}

TEST_F(MonitorSession, DropsTheGapWhileMoreThanFourWait) {
  for (int i = 1; i <= 7; ++i) receive(shot_at(i));
  wait(seconds(1));
  EXPECT_THAT(timeline(), ElementsAre("200@0", "200@0", "200@0", "200@100", "200@200", "200@300", "200@400"));
}

TEST_F(MonitorSession, ArmsOnceThreeSecondsAfterTheLastBallOrClubMessage) {
  send(shot_at(100));
  wait(seconds(1));
  send(club_only);
  wait(seconds(1));
  send(R"({"BallData":{"Speed":0},"ShotDataOptions":{"ContainsBallData":true,"IsHeartBeat":true}})");
  wait(seconds(60));
  EXPECT_THAT(timeline(), ElementsAre("200@0", "200@1000", "200@2000", "201@4000", "202@4100"));
}

TEST_F(MonitorSession, ArmsAfterAShotThatWasNotPlayed) {
  send(shot_at(999));
  wait(seconds(10));
  send(R"({"BallData":{"Speed":0},"ShotDataOptions":{"ContainsBallData":true}})");
  wait(seconds(10));
  EXPECT_THAT(timeline(), ElementsAre("501@0", "201@3000", "202@3100", "200@10000", "201@13000", "202@13100"));
}

TEST_F(MonitorSession, SaysNothingWhileAShotAwaitsItsAnswerAndArmsThreeSecondsAfterThat) {
  send(shot_at(100));
  wait(seconds(2));
  session.feed(shot_at(101));
  const formats::MonitorEvent event = session.next_event().value();
  session.set_player({.club = golf::Club::pt});
  wait(seconds(5));
  judge_and_answer(event);
  wait(seconds(60));
  EXPECT_THAT(timeline(), ElementsAre("200@0", "200@7000", "201@10000", "202@10100"));
  EXPECT_THAT(written[2].text, HasSubstr("PT")) << "the 201 that a stroke causes waits for the re-arming";
}

TEST_F(MonitorSession, LeavesASkippedAnswerOutAndWordsTheNextForItsOwnMessage) {
  session.feed(shot_at(100) + std::string(club_only));
  ASSERT_TRUE(session.next_event());
  const formats::MonitorEvent club = session.next_event().value();
  session.end_of_input();
  session.skip_answer();
  EXPECT_FALSE(session.finished());
  judge_and_answer(club);
  wait(seconds(60));
  ASSERT_EQ(written.size(), 1);
  EXPECT_EQ(written[0].text, club_data_reply);
  EXPECT_TRUE(session.finished());
}

TEST_F(MonitorSession, AnnouncesOnlyAChangeOfPlayer) {
  session.set_player({});
  wait(seconds(1));
  EXPECT_THAT(written, IsEmpty());
  session.set_player({golf::Hand::left, golf::Club::pt, 0.01});
  wait(seconds(1));
  ASSERT_EQ(written.size(), 1);
  EXPECT_THAT(written[0].text, HasSubstr(R"("Handed":"LH","Club":"PT","DistanceToTarget":0.1,)"));
}

TEST_F(MonitorSession, PlaysAResendOnlyOnceTheWindowHasPassed) {
  send(shot_at(100) + shot_at(101));
  wait(milliseconds(4999));
  send(shot_at(100));
  wait(milliseconds(1));
  send(shot_at(100));
  wait(seconds(1));
  EXPECT_THAT(kinds(), ElementsAre(Kind::shot, Kind::shot, Kind::duplicate, Kind::shot));
  EXPECT_THAT(answer_codes(), ElementsAre(200, 200, 200, 200));
}

TEST_F(MonitorSession, AllowsABurstOfAHundredAndThenTheRate) {
  for (int i = 1; i <= 101; ++i) send(shot_at(i));
  EXPECT_EQ(verdicts[99].kind, Kind::shot);
  EXPECT_EQ(verdicts[100].kind, Kind::refused);
  EXPECT_THAT(verdicts[100].reason, HasSubstr("monitor.max_shots_per_second"));
  wait(milliseconds(100));
  send(shot_at(101) + shot_at(102));
  EXPECT_EQ(verdicts[101].kind, Kind::shot);
  EXPECT_EQ(verdicts[102].kind, Kind::refused);
}

TEST(MonitorFlood, IsPlayedAndAcknowledgedWholeWithTheLimitsOff) {
  Conversation talk({.reply_gap = {}}, {.duplicate_window = {}, .max_shots_per_second = 0});
  for (int i = 0; i < 5000; ++i) talk.receive(shot_at(100));
  talk.flush();
  EXPECT_EQ(talk.kinds(), std::vector(5000, Kind::shot));
  EXPECT_EQ(talk.answer_codes(), std::vector(5000, 200));
}

TEST(MonitorFlood, LosesTheOldestRepliesPastTheCap) {
  ReplyQueue queue({});
  for (std::size_t i = 0; i < ReplyQueue::max_causes + 2; ++i) queue.refuse(std::to_string(i));
  for (std::size_t i = ReplyQueue::max_causes; i < ReplyQueue::max_acks; ++i) {
    queue.acknowledge(ReplyQueue::Ack::ball_data);
  }
  EXPECT_EQ(queue.pop({}).value().bytes, error_reply("2"));
  std::size_t count = 1;
  while (queue.pop({})) ++count;
  EXPECT_EQ(count, ReplyQueue::max_acks);
}

TEST_F(MonitorSession, AnswersAHalfCloseAndThenFinishes) {
  session.feed(shot_at(100) + shot_at(101) + R"({"BallData":)");
  session.end_of_input();
  EXPECT_FALSE(session.finished());
  send({});
  EXPECT_FALSE(session.finished());
  wait(seconds(60));
  EXPECT_THAT(timeline(), ElementsAre("200@0", "200@100", "501@200"));
  EXPECT_TRUE(session.finished());
}

TEST_F(MonitorSession, ClosesOnlyPast64KiB) {
  send("{" + std::string(formats::max_message_bytes - 2, ' ') + "}");
  send(std::string(4 * formats::max_message_bytes, 'x'));
  EXPECT_FALSE(session.closing());
  send("{" + std::string(formats::max_message_bytes - 1, ' ') + "}" + shot_at(100));
  wait(seconds(60));
  EXPECT_THAT(kinds(), ElementsAre(Kind::status, Kind::malformed));
  EXPECT_THAT(timeline(), ElementsAre("200@0", "501@100"));
  EXPECT_TRUE(session.finished());
}

TEST_F(MonitorSession, HangsUpOnAWebPage) {
  send("PO");
  send("ST / HTTP/1.1\r\n\r\n" + shot_at(100));
  EXPECT_THAT(kinds(), ElementsAre(Kind::malformed));
  EXPECT_THAT(written, IsEmpty());
  EXPECT_TRUE(session.finished());
}

TEST(MonitorReply, StaysShortAndPlainWhateverTheCause) {
  const std::string reply = error_reply("\"{\\\x1b\xff" + std::string(999, '}'));
  EXPECT_LT(reply.size() + 2, reply_buffer_bytes);
  EXPECT_THAT(read_reply(reply).message, testing::StartsWith("Bad format: '(/?"));
}

}  // namespace
}  // namespace loftwire::protocol::openconnect
