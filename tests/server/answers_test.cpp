#include <fmt/core.h>
#include <gmock/gmock.h>

#include "server/answers/question_runner.hpp"
#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;

Json answer_to(HttpClient& client, const std::string& topic, const std::string& body) {
  const HttpReply reply = client.ask("POST /api/v1/answers/" + topic, body);
  EXPECT_EQ(reply.status, 200) << reply.body;
  return reply.json();
}

TEST(Answers, StandOnTheBaysPlayerWeatherAndLastShot) {
  const RunningServer server;
  HttpClient client(server);
  EXPECT_EQ(client.ask("POST /api/v1/answers/why").status, 404);
  client.ask("PATCH /api/v1/bays/1",
             R"({"player":"Sam","club":"I7","target_m":120,"wind":{"speed_mps":5,"from_deg":90}})");
  Json last;
  for (int i = 0; i < 5; ++i) {
    last =
        client.ask("POST /api/v1/bays/1/shots", Json{{"speed_mps", 45 + i}, {"vla_deg", 17}, {"spin_rpm", 6000}}.dump())
            .json();
  }
  const Json why = answer_to(client, "why", R"({"bay":"1"})");
  EXPECT_EQ(why["wind_m"], last["offline_m"]);
  EXPECT_EQ(answer_to(client, "why", Json{{"shot_id", last["shot_id"]}}.dump()), why);

  const Json card = answer_to(client, "yardage-card", R"({"bay":"1"})");
  EXPECT_THAT(card["note"], HasSubstr("Scaled from your other clubs until each has 5 stored shots: DR"));
  for (const Json& club : card["clubs"]) EXPECT_EQ(club["shots"], club["club"] == "I7" ? 5 : 0);
  EXPECT_EQ(answer_to(client, "best-launch", R"({"bay":"1","club":"7i"})")["speed_mps"], 47);
  EXPECT_GT(answer_to(client, "plays-like", R"({"bay":"1"})")["aim_off_m"], 5);
}

TEST(Answers, TheCaddieFollowsTheBaysRound) {
  const RunningServer server;
  HttpClient client(server);
  EXPECT_EQ(client.ask("POST /api/v1/answers/caddie", R"({"bay":"1"})").status, 409);
  client.ask("POST /api/v1/bays/1/round", R"({"course":"short-game"})");
  const Json turn = client.get("/api/v1/bays/1")["round"]["turn"];
  EXPECT_EQ(answer_to(client, "caddie", R"({"bay":"1"})")["pos"], turn["pos"]);
  EXPECT_NEAR(answer_to(client, "plays-like", R"({"bay":"1"})")["rise_m"].get<double>(), turn["rise_m"].get<double>(),
              0.01);
}

TEST(Answers, AreDroppedWhenTheClientLeaves) {
  const RunningServer server;
  const std::string body = R"({"course":"heron-marsh"})";
  {
    const Socket socket(server.http_port());
    socket.send(fmt::format("POST /api/v1/answers/caddie HTTP/1.1\r\nHost: localhost\r\nContent-Length: {}\r\n\r\n{}",
                            body.size(), body));
  }
  // Questions are answered in turn.
  HttpClient client(server);
  for (int i = 0; i < 2; ++i) answer_to(client, "why", R"({"launch":{"speed_mps":40,"vla_deg":20}})");
  EXPECT_THAT(client.ask("GET /metrics").body, HasSubstr("loftwire_questions_dropped_total 1\n"));
}

TEST(Bulk, YieldsToALiveShotAndStopsWhenGivenUp) {
  server::WorkerPool pool(1);
  int slices = 0;
  int slices_before_live = 0;
  // It is asked before each slice, on the one worker.
  const auto given_up = [&] {
    if (++slices == 1) pool.submit(server::WorkerPool::Priority::live, [&] { slices_before_live = slices; });
    return slices > 2;
  };
  const analysis::LaunchBatch batch{std::vector<physics::Launch>(5000, {30, 20})};
  std::vector<physics::Outcome> outcomes(batch.launches.size());
  EXPECT_THROW(server::simulator_on(pool, given_up).fly(batch, outcomes), Error);
  EXPECT_EQ(slices_before_live, 1);
  EXPECT_GT(outcomes.front().carry_m, 0);
  EXPECT_EQ(outcomes.back().carry_m, 0);
}

}  // namespace
}  // namespace loftwire::test
