#include <bit>
#include <random>

#include <gmock/gmock.h>

#include "config/balls.hpp"
#include "server/store/stored_json.hpp"
#include "tests/server/store/test_store.hpp"
#include "tests/support/http_client.hpp"

namespace loftwire::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Stores three shots, of which the second has conditions, a ball and a landscape of its own.
void store_three_shots(const TempDir& folder) {
  TestStore store(folder);
  store.save(flown_iron(1));
  store.save(
      flown_iron(2, {.wind = {.speed_mps = 5}, .ball = config::shipped_ball("range"), .landscape = test_hills(7)}));
  store.save(flown_iron(3));
}

TEST(DamagedRow, IsCountedAndPassedOverAndNamedWhenAskedFor) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"UPDATE shots SET speed_mps = 9e155 WHERE id = 2", "speed_mps is 9e+155"},
      {"UPDATE shots SET spin_rpm = 9e999 WHERE id = 2", "spin_rpm is inf"},
      {"UPDATE shots SET vla_deg = 'x' WHERE id = 2", "vla_deg is not a number"},
      {"UPDATE shots SET time_ms = 'x' WHERE id = 2", "time_ms is not a whole number"},
      {"UPDATE shots SET time_ms = 1 << 62 WHERE id = 2", "time_ms"},
      {"UPDATE shots SET conditions = 99 WHERE id = 2", "conditions are missing"},
      {"UPDATE conditions SET json = substr(json, 1, 50) WHERE id = 2", "not valid JSON"},
      {"UPDATE conditions SET json = replace(json, 'shear', 'shfar') WHERE id = 2", "shear"},
      {"UPDATE conditions SET json = json_set(json, '$.ball.lift_scale', 1e9) WHERE id = 2", "lift_scale is 1e+09"},
      {"UPDATE parts SET json = json_set(json, '$.mass_kg', 1e-9) WHERE json LIKE '%\"range\"%'", "its ball"}};
  for (const auto& [damage, named] : cases) {
    SCOPED_TRACE(damage);
    const TempDir folder;
    store_three_shots(folder);
    TestStore store(folder);
    store.database().run(damage);
    EXPECT_THAT(ids_of(store.all().records), ElementsAre(1, 3));
    EXPECT_EQ(store.all().damaged, 1);
    const analysis::Stats stats = store.stats({}, {});
    EXPECT_EQ(stats.shots.size(), 2);
    EXPECT_EQ(stats.damaged, 1);
    EXPECT_THAT([&] { store.find(2); },
                ThrowsMessage<server::DamagedRow>(AllOf(HasSubstr("shot 2 is damaged"), HasSubstr(named))));
  }
}

TEST(DamagedRow, NeverEndsAListEarlyOrRepeatsAShot) {
  for (const char* damage :
       {"carry_m = NULL", "surface = 'lava'", "club_data = '{'", "start_x = 1e300", "time_ms = 'x'"}) {
    SCOPED_TRACE(damage);
    const TempDir folder;
    store_three_shots(folder);
    TestStore store(folder);
    store.database().run(fmt::format("UPDATE shots SET {} WHERE id = 2", damage));
    server::ShotPage page;
    std::vector<golf::Record> records;
    std::size_t damaged = 0;
    do {
      page = store.page({}, server::Order::oldest_first, page.next, 1);
      records.insert(records.end(), page.records.begin(), page.records.end());
      damaged += page.damaged;
    } while (page.next && records.size() < 5);
    EXPECT_THAT(ids_of(records), ElementsAre(1, 3));
    EXPECT_EQ(damaged, 1);
  }
}

TEST(DamagedRow, NoFlippedBitOfALaunchMakesStatisticsSpin) {
  const TempDir folder;
  TestStore store(folder);
  store.save(flown_iron(1));
  const physics::Launch launch = flown_iron(1).shot.strike.launch;
  const std::map<std::string, double> columns{{"speed_mps", launch.speed_mps},
                                              {"vla_deg", launch.vla_deg},
                                              {"hla_deg", launch.hla_deg},
                                              {"spin_rpm", launch.spin_rpm},
                                              {"axis_deg", launch.axis_deg}};
  for (const auto& [column, value] : columns) {
    const std::string update = "UPDATE shots SET " + column + " = ?";
    for (unsigned bit = 52; bit < 64; ++bit) {
      store.database().run(update, {std::bit_cast<double>(std::bit_cast<std::uint64_t>(value) ^ (1ULL << bit))});
      const analysis::Stats stats = store.stats({}, {});
      ASSERT_EQ(stats.shots.size() + stats.damaged, 1);
      for (const auto& shot : stats.shots) EXPECT_LT(std::abs(shot.total.x), 1000) << column << ", bit " << bit;
    }
    store.database().run(update, {value});
  }
}

TEST(DamagedRow, IsReportedByTheServerAndTheCommands) {
  const TempDir folder;
  store_three_shots(folder);
  TestStore(folder).database().run("UPDATE shots SET speed_mps = 9e155 WHERE id = 3");
  RunningServer server({"data_dir=" + folder.path()});
  HttpClient client(server);
  EXPECT_EQ(client.get("/api/v1/shots")["damaged"], 1);
  EXPECT_EQ(client.get("/api/v1/stats")["damaged"], 1);
  const HttpReply asked = client.ask("GET /api/v1/shots/3");
  EXPECT_EQ(asked.status, 409);
  EXPECT_THAT(asked.error(), AllOf(HasSubstr("speed_mps"), HasSubstr("loftwire restore")));
  server.process().err().wait_for("shot 3 is damaged");

  const Finished exported = run_loftwire({"export", "--format", "json", "--data-dir", folder.path()});
  EXPECT_EQ(Json::parse(exported.out).size(), 2);
  EXPECT_THAT(exported.err, AllOf(HasSubstr("shot 3 is damaged"), HasSubstr("Left out as damaged: 1 shot")));
  for (const char* command : {"stats", "yardage-card", "why"}) {
    EXPECT_EQ(run_loftwire({command, "--data-dir", folder.path()}).exit_code, 0) << command;
  }
}

TEST(DamagedRow, ALandscapeIsNamedAndIsMendedWhenItIsPlayedAgain) {
  const TempDir folder;
  store_three_shots(folder);
  TestStore store(folder);
  store.database().run("UPDATE parts SET heights = zeroblob(length(heights)) WHERE length(heights) > 0");
  EXPECT_THAT([&] { store.find(2); }, ThrowsMessage<server::DamagedRow>(HasSubstr("its landscape")));
  store.save(flown_iron(4, {.landscape = test_hills(7)}));
  const golf::Record mended = store.find(2).value();
  EXPECT_EQ(golf::outcome_of(mended.shot).rest, mended.outcome.value().rest);
}

TEST(DamagedRow, NewShotsDoNotShareConditionsThatTheIndexStillFinds) {
  const TempDir folder;
  TestStore(folder).save(flown_iron(1));
  std::string bytes = folder.read("shots.db");
  bytes.replace(bytes.find("humidity_pct"), 3, "xxx");  // The table's page comes before its index's.
  folder.write("shots.db", bytes);
  TestStore store(folder);
  store.save(flown_iron(2));
  EXPECT_THAT(ids_of(store.all().records), ElementsAre(2));
}

TEST(StoredValues, OpenEvenIfTheLimitsOnInputWouldRefuseThem) {
  physics::BallProfile ball = *physics::default_ball();
  ball.turf.max_restitution = 0.95;
  physics::LandscapePlan plan;
  for (int n = 0; n < 300; ++n) plan.cups.push_back({{25'000.0 + n, 0}});
  const physics::Conditions conditions{.air = {.temperature_c = 65},
                                       .wind = {.speed_mps = 3, .from_deg = 400},
                                       .stimp_ft = 20,
                                       .ball = std::make_shared<physics::BallProfile>(ball),
                                       .landscape = physics::landscape_of(plan)};
  const TempDir folder;
  golf::Record record = flown_iron(1, conditions);
  record.shot.strike.launch.speed_mps = 120;
  TestStore(folder).save(record);
  const golf::Shot found = TestStore(folder).find(1).value().shot;
  EXPECT_EQ(found.strike.launch.speed_mps, 120);
  EXPECT_EQ(server::stored_text(found.conditions), server::stored_text(conditions));
  EXPECT_EQ(*found.conditions.ball, ball);
  EXPECT_EQ(server::read_stored_landscape(server::stored_part(*conditions.landscape)).cups.size(), 300);
}

/// Changes every number and flag, so that a key which is written but not read back shows as a difference.
std::string with_every_value_changed(const std::string& text) {
  Json json = Json::parse(text);
  const Json leaves = json.flatten();
  double step = 0;
  for (const auto& leaf : leaves.items()) {
    Json& value = json[Json::json_pointer(leaf.key())];
    step += 1e-4;
    if (value.is_number_float()) value = value.get<double>() + step;
    if (value.is_boolean()) value = !value.get<bool>();
  }
  return json.dump();
}

TEST(StoredValues, OfTheFirstReleaseHaveNoSolidPosts) {
  Json values = Json::parse(server::stored_text({.nets = {{physics::NetShape::goal, {20, -4}, {20, 4}, 3}}}));
  EXPECT_TRUE(server::read_stored_conditions(values.dump()).solid_posts);
  values.erase("solid_posts");
  EXPECT_FALSE(server::read_stored_conditions(values.dump()).solid_posts);
}

TEST(StoredValues, AreAllReadBack) {
  const physics::Conditions conditions{.air = {.pressure_hpa = 900},
                                       .surface = physics::Surface::rough,
                                       .zone = {physics::Surface::sand, {{5, 6}, 7}},
                                       .nets = {{physics::NetShape::goal, {20, -4}, {20, 4}, 3}}};
  const std::string text = with_every_value_changed(server::stored_text(conditions));
  EXPECT_EQ(server::stored_text(server::read_stored_conditions(text)), text);

  const server::StoredPart ball{with_every_value_changed(server::stored_part(*physics::default_ball()).json)};
  EXPECT_EQ(server::stored_part(server::read_stored_ball(ball)).json, ball.json);

  physics::LandscapePlan plan = test_hills(1)->plan();
  plan.terrain.heightmap.corner = {-5, -90};
  server::StoredPart hills = server::stored_part(physics::Landscape(plan));
  hills.json = with_every_value_changed(hills.json);
  const server::StoredPart again = server::stored_part(physics::Landscape(server::read_stored_landscape(hills)));
  EXPECT_EQ(again.json, hills.json);
  EXPECT_EQ(again.heights, hills.heights);
}

TEST(StoredValues, AtTheEndsOfTheirRangesFlyToAFiniteEnd) {
  namespace range = server::stored_range;
  std::mt19937 random(1);
  const auto end = [&](server::StoredRange of) { return random() % 2 == 0 ? of.low : of.high; };
  for (int n = 0; n < 100; ++n) {
    golf::Shot shot;
    shot.strike.launch = {end(range::speed_mps), end(range::launch_deg), end(range::launch_deg), end(range::spin_rpm),
                          end(range::bearing_deg)};
    shot.stance = {end(range::place_m), end(range::place_m), end(range::bearing_deg)};
    shot.lie = {physics::Surface::rough, end(range::lie_factor), end(range::lie_factor), end(range::launch_deg)};
    physics::Conditions& conditions = shot.conditions;
    conditions.air = {end(range::temperature_c), end(range::altitude_m), end(range::percent)};
    if (n % 2 == 0) conditions.air.pressure_hpa = end(range::pressure_hpa);
    conditions.wind = {end(range::wind_mps), end(range::bearing_deg), end(range::shear), end(range::gust_pct), n};
    conditions.surface = physics::Surface::green;
    conditions.stimp_ft = end(range::stimp_ft);
    conditions.drag_scale = end(range::force_scale);
    conditions.lift_scale = end(range::force_scale);
    if (n % 3 == 0) conditions.ball = config::shipped_ball("football");
    EXPECT_TRUE(std::isfinite(golf::outcome_of(shot).total_m)) << n;
  }
}

}  // namespace
}  // namespace loftwire::test
