#include "protocol/json/round.hpp"

#include <random>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "protocol/json/game.hpp"
#include "tests/golf/round/small_course.hpp"

namespace loftwire::protocol {
namespace {

Json shown_round(const golf::Round& round) {
  JsonWriter out;
  write_round(out, round, {.bays = {{"1"}}});
  return parse_json(out.take());
}

golf::Round after_restart(const golf::Round& round) {
  return restored_round(parse_json(to_text(saved_round(round))), golf::small_course::course());
}

TEST(RoundJson, ReadsARequest) {
  const golf::RoundRequest request = read_round_request(parse_json(
      R"({"course":"small","holes":[2],"players":[{"name":"Bob","hand":"LH"}],"practice":{"hole":2,"from":[1,2]}})"));
  EXPECT_EQ(request.course, "small");
  EXPECT_EQ(request.plan.holes, std::vector{2});
  EXPECT_EQ(request.plan.players.at(0).hand, golf::Hand::left);
  EXPECT_EQ(request.plan.practice->from, (physics::Point{1, 2}));
  EXPECT_TRUE(request.names_players);
  EXPECT_FALSE(request.names_seed);
  for (const char* body :
       {"{}", "[]", R"({"course":"a","holes":["1"]})", R"({"course":"a","practice":{"hole":1,"from":[1]}})",
        R"({"course":"a","players":[{},{},{},{},{},{},{},{},{}]})", R"({"course":"a","gimme":1})"}) {
    EXPECT_THROW(read_round_request(parse_json(body)), InputError) << body;
  }
}

TEST(RoundJson, ReadsEachAction) {
  const auto read = [](const char* body) {
    return std::get<golf::RoundAction>(read_round_change(parse_json(body)).what);
  };
  EXPECT_TRUE(std::holds_alternative<golf::Mulligan>(read(R"({"action":"mulligan"})")));
  EXPECT_TRUE(std::holds_alternative<golf::PickUp>(read(R"({"action":"pick_up"})")));
  EXPECT_EQ(std::get<golf::AddPlayer>(read(R"({"name":"Cy","action":"add_player"})")).golfer.name, "Cy");
  EXPECT_EQ(std::get<golf::RemovePlayer>(read(R"({"action":"remove_player","player":1})")).player, 1);
  EXPECT_EQ(std::get<golf::Placing>(read(R"({"action":"place","hole":3})")).hole, 3);
  EXPECT_EQ(std::get<golf::ChangeRules>(read(R"({"action":"rules","auto_putt":true})")).auto_putt, true);
  for (const char* body :
       {"{}", "3", R"({"action":"x"})", R"({"action":"remove_player"})", R"({"action":"mulligan","hole":1})"}) {
    EXPECT_THROW(read(body), InputError) << body;
  }
}

TEST(RoundJson, ShowsTheCardTheTurnAndTheLastStroke) {
  golf::Round round = golf::small_course::pair();
  golf::small_course::hole_it(round);
  golf::small_course::hit_to(round, {300, 40});
  const Json shown = shown_round(round);
  EXPECT_EQ(shown["players"][0], parse_json(R"({"name":"Ann","hand":"RH","tee":"Back","scores":[1,null],
    "picked_up":[false,false],"total":1,"to_par":-3,"strokes":1,"ball":null,"done":true,"mulligans_left":1,
    "hole_index":0,"team":null,"chosen_tee":"","retired":false,"recorded":false,"handicap":0,"strokes_received":[0,0],
    "net_total":1,"bay":"1"})"));
  EXPECT_EQ(shown["turn"], parse_json(R"({"player":1,"stroke":2,"pos":[300,0,40],"pin":[300,0,0],"lie":"rough",
    "speed_factor":0.901,"spin_factor":0.8053,"tilt_deg":0,"side_deg":0,
    "to_pin_m":40,"rise_m":0,"aim_deg":-90,"on_green":false,"drops":[
    {"kind":"lateral","pos":[297.7,0,40],"penalty":1,"reason":"unplayable"},
    {"kind":"back_on_line","pos":[300,0,48],"penalty":1,"reason":"unplayable"},
    {"kind":"stroke_and_distance","pos":[15,0,0],"penalty":1,"reason":"unplayable"}]})"));
  EXPECT_EQ(shown["last"], parse_json(R"({"shot_id":41,"player":1,"hole":1,"result":"in_play","penalty":0,"score":null,
    "text":"In the rough"})"));
  EXPECT_EQ(shown["holes"][1], parse_json(R"({"number":2,"par":5,"stroke_index":1,"length_m":470})"));
}

void do_something(golf::Round& round, std::mt19937& random) {
  const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
  const std::array<golf::RoundAction, 5> actions{golf::Mulligan{}, golf::PickUp{}, golf::AddPlayer{},
                                                 golf::RemovePlayer{static_cast<int>(random() % 3)},
                                                 golf::ChangeRules{.auto_putt = random() % 2 == 0}};
  const std::size_t pick = random() % 12;
  try {
    if (pick < actions.size()) return round.act(actions.at(pick));
    if (pick < 8) return golf::small_course::hit_to(round, round.hole().pin + physics::Point{between(-3, 3), 0});
    golf::small_course::hit_to(round, {between(0, 300), between(-80, 60)});
  } catch (const golf::RuleError& error) {
    EXPECT_TRUE(pick < actions.size() || round.finished()) << error.what();
  }
}

TEST(SavedRound, PlaysOnExactlyAsIfNothingHadHappened) {
  for (int seed = 0; seed < 8; ++seed) {
    golf::Round steady =
        golf::small_course::pair({.holes = {1, 2, 1}, .mulligans = 3, .max_wind_mps = 5, .seed = seed});
    golf::Round restarted = steady;
    std::mt19937 one(seed);
    std::mt19937 other(seed);
    for (int step = 0; step < 40; ++step) {
      do_something(steady, one);
      do_something(restarted, other);
      restarted = after_restart(restarted);
      ASSERT_EQ(saved_round(restarted), saved_round(steady));
      ASSERT_EQ(shown_round(restarted), shown_round(steady));
    }
  }
}

TEST(SavedRound, KeepsAMulliganAndAPracticeSpot) {
  golf::Round round = golf::small_course::solo();
  golf::small_course::hit_to(round, {200.0 / 3, 0.1});
  golf::small_course::hole_it(round);
  round = after_restart(round);
  round.act(golf::Mulligan{});
  EXPECT_EQ(golf::small_course::ball(round), (physics::Point{200.0 / 3, 0.1}));
  const physics::Point spot{1.0 / 3, 7};
  EXPECT_EQ(golf::small_course::ball(after_restart(golf::small_course::solo({.practice = golf::Placing{2, spot}}))),
            spot);
}

TEST(SavedRound, RefusesDamage) {
  golf::Round round = golf::small_course::pair();
  golf::small_course::hit_to(round, {200, 0});
  const std::vector<std::pair<const char*, const char*>> damage{{"/version", "3"},
                                                                {"/holes", "[1,7]"},
                                                                {"/holes", "[]"},
                                                                {"/holes", "[1]"},
                                                                {"/hole_index", "2"},
                                                                {"/cards", "[]"},
                                                                {"/cards/1/scores", "[]"},
                                                                {"/cards/0/ball", "[1]"},
                                                                {"/groups/0/undo/player", "2"},
                                                                {"/groups/0/undo/hole_index", "5"},
                                                                {"/groups/0/undo/cards", "[]"},
                                                                {"/groups/0/undo/cards/0/done", "true"},
                                                                {"/groups/0/last/player", "3"},
                                                                {"/groups/0/last/shot_id", "-1"},
                                                                {"/practice", R"({"hole":1})"},
                                                                {"", "null"}};
  for (const auto& [place, value] : damage) {
    Json saved = saved_round(round);
    saved[Json::json_pointer(place)] = parse_json(value);
    EXPECT_THROW(restored_round(saved, golf::small_course::course()), InputError) << place;
  }
}

TEST(GameJson, ReadsAPlanAndShowsTheLeaderboard) {
  const Json body =
      parse_json(R"({"kind":"long_drive","shots":2,"grid_width_m":40,"conditions":{"wind":{"speed_mps":3}}})");
  golf::GameRequest request = read_game_request(body, {});
  request.plan.bays = {"1"};
  request.plan.conditions = request.conditions.applied_to({}).conditions;
  golf::Game game(7, request.plan);
  game.record(game.judge({.id = 4, .bay = "1", .player = "Ann"}, {.total_m = 231, .rest = {231, 0, 0}}));
  Json shown = parse_json(game_document({std::make_shared<golf::Game>(game)}));
  EXPECT_EQ(shown["conditions"]["wind"]["speed_mps"], 3);
  shown.erase("conditions");
  EXPECT_EQ(shown, parse_json(R"json({"id":7,"kind":"long_drive","bays":["1"],"shots":2,"finished":false,
    "open":false,"started":"1970-01-01T00:00:00.000Z","ended":null,"pin":null,
    "grid":{"width_m":40,"from_m":0},"targets":[],"entries":[{"rank":1,"player":"Ann","bay":"1","shots":1,"score":231,
    "last_shot_id":4}],
    "last":{"shot_id":4,"player":"Ann","bay":"1","score":231,"text":"231 m (253 yd)"}})json"));
  EXPECT_THROW(read_game_request(parse_json(R"({"shots":0})"), {}), InputError);
}

}  // namespace
}  // namespace loftwire::protocol
