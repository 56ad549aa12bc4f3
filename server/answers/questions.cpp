#include "server/answers/questions.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/json/equipment.hpp"
#include "formats/json/landscape.hpp"
#include "formats/json/launch.hpp"
#include "protocol/json/answers.hpp"
#include "protocol/json/setup.hpp"
#include "protocol/stream/command.hpp"
#include "server/answers/question_request.hpp"
#include "server/store/sqlite_storage.hpp"

namespace loftwire::server {
namespace {

void add_launch_choice(JsonBinder& binder, std::optional<physics::Launch>& launch) {
  const auto read = [&launch](const Json& json) {
    launch = within("launch", [&] { return formats::read_launch(json).launch; });
    return true;
  };
  binder.custom("launch", "a launch", read, nullptr);
}

Question ask_for_card(QuestionRequest& request) {
  double wind_mps = 10 * physics::units::mph;
  JsonBinder binder;
  binder.number("wind_step_mps", wind_mps, 0.1, physics::limits::max_wind_mps / 2);
  const golf::BaySetup setup = request.read(std::move(binder));
  return [=, shots = request.players_shots()](Store& store, CourseLibrary& /*courses*/) {
    return [=, basis = basis_of(store, setup, shots)](const analysis::BatchSimulator& simulator) {
      return protocol::card_document(basis,
                                     analysis::yardage_card(basis.repertoire, setup.conditions, wind_mps, simulator));
    };
  };
}

Question ask_why(QuestionRequest& request) {
  std::optional<golf::ShotId> id;
  std::optional<physics::Launch> launch;
  JsonBinder binder;
  protocol::stream::add_shot_choice(binder, id);
  add_launch_choice(binder, launch);
  const golf::BaySetup setup = request.read(std::move(binder));
  if (id && launch) throw InputError("give either shot_id or launch, not both");
  return [=, bay = request.bay.id, last = request.bay.last, reach = request.reach](Store& store,
                                                                                   CourseLibrary& /*courses*/) {
    const auto find_shot = [&] {
      if (launch) return golf::make_shot(bay, setup, {*launch}, 0, {});
      if (id) {
        reach.require_any();
        golf::Shot shot = stored_shot(store, *id).shot;
        reach.require_shot(shot.player, shot.bay);
        return shot;
      }
      if (last && golf::has_ground(last->shot)) return last->shot;
      if (last) return stored_shot(store, last->shot.id, /*even_if_deleted=*/true).shot;
      const Filter filter{.bay = bay.empty() ? std::nullopt : std::optional(bay), .reach = reach};
      const std::vector<golf::Record> newest = store.page(filter, Order::newest_first, std::nullopt, 1).records;
      if (newest.empty()) throw Error(ErrorKind::not_found, "there is no shot to explain yet");
      return stored_shot(store, newest.front().shot.id).shot;
    };
    return [shot = find_shot()](const analysis::BatchSimulator& /*simulator*/) {
      return protocol::miss_document(shot, analysis::explain_miss(shot));
    };
  };
}

Question ask_plays_like(QuestionRequest& request) {
  analysis::Target target{request.bay.setup.target_m, 0, request.bay.setup.aim_deg};
  golf::Lie lie;
  if (const std::optional<golf::Turn> turn = request.turn()) {
    target = {turn->to_pin_m, turn->pin.y - turn->pos.y,
              physics::bearing_deg({turn->pos.x, turn->pos.z}, {turn->pin.x, turn->pin.z})};
    lie = turn->lie;
  }
  JsonBinder binder;
  binder.number("distance_m", target.distance_m, golf::min_target_m, golf::max_target_m);
  binder.number("rise_m", target.rise_m, -200, 200).number("aim_deg", target.bearing_deg, -180, 180);
  const golf::BaySetup setup = request.read(std::move(binder));
  if (target.distance_m < golf::min_target_m ||
      std::abs(target.rise_m) > analysis::max_target_slope * target.distance_m) {
    throw InputError(fmt::format("the rise may be at most {:g}% of the distance", 100 * analysis::max_target_slope));
  }
  return [=, shots = request.players_shots()](Store& store, CourseLibrary& /*courses*/) {
    return [=, basis = carried_basis_of(store, setup, shots)](const analysis::BatchSimulator& simulator) {
      return protocol::plays_like_document(
          basis, target, analysis::plays_like(basis.repertoire, target, setup.conditions, lie, simulator));
    };
  };
}

/// A ball on a course: where a question puts it, or else the one whose turn it is in the bay's round.
class AskedPlace {
 public:
  void add_to(JsonBinder& binder) {
    binder.text("course", course_, golf::max_name_bytes).integer("hole", placing_.hole, 1, 1000);
    formats::add_point(binder, "from", from_);
  }

  /// Call it once the request has been read.
  void complete(const QuestionRequest& request) {
    if (request.body.contains("from")) placing_.from = from_;
    if (course_.empty() && (placing_.from || request.body.contains("hole")))
      throw InputError("hole and from need a course");
    if (request.turn()) in_play_ = request.bay.round;
  }

  bool on_a_course() const { return !course_.empty() || in_play_; }

  golf::Round round(Store& store, CourseLibrary& courses, const std::string& player) const {
    if (course_.empty()) return *in_play_;
    return {courses.find(store, course_), {.players = {{player}}, .practice = placing_}};
  }

 private:
  std::string course_;
  golf::Placing placing_;
  physics::Point from_;
  std::shared_ptr<const golf::Round> in_play_;
};

Question ask_caddie(QuestionRequest& request) {
  AskedPlace place;
  JsonBinder binder;
  place.add_to(binder);
  const golf::BaySetup setup = request.read(std::move(binder));
  place.complete(request);
  if (!place.on_a_course())
    throw Error(ErrorKind::conflict, "the caddie needs a course, or a bay that is playing a round");

  return [=, shots = request.players_shots()](Store& store, CourseLibrary& courses) {
    const golf::Round round = place.round(store, courses, setup.player);
    return [=, basis = carried_basis_of(store, setup, shots)](const analysis::BatchSimulator& simulator) {
      const analysis::Advice advice = analysis::advise(round, basis.repertoire, setup.conditions, simulator);
      return protocol::advice_document(basis, round, advice);
    };
  };
}

void require_a_putt(double distance_m) {
  if (distance_m <= analysis::longest_read_m) return;
  throw Error(ErrorKind::conflict, fmt::format("the cup is too far away to putt to: {:.0f} m, of at most {:g}",
                                               distance_m, analysis::longest_read_m));
}

Question ask_to_read_putt(QuestionRequest& request) {
  AskedPlace place;
  JsonBinder binder;
  place.add_to(binder);
  if (request.bay.id.empty()) request.bay.setup.target_m = 10 * physics::units::foot;
  binder.number("distance_m", request.bay.setup.target_m, golf::min_target_m, analysis::longest_read_m);
  protocol::add_practice_green(binder, request.bay.setup.practice_green);
  golf::BaySetup setup = request.read(std::move(binder));
  place.complete(request);
  if (place.on_a_course() && (request.body.contains("distance_m") || request.body.contains("practice_green"))) {
    throw InputError("distance_m and practice_green are for the range, and this ball is on a course");
  }
  if (!place.on_a_course()) {
    require_a_putt(setup.target_m);
    if (request.bay.activity && request.bay.activity->kind == golf::ActivityKind::game)
      throw Error(ErrorKind::conflict, "putts are not read during a game");
    setup.club = golf::Club::pt;
    if (!golf::putts_on_practice_green(setup))
      throw Error(ErrorKind::conflict, "this range has hills of its own, and so no practice green");
  }

  return [=](Store& store, CourseLibrary& courses) {
    std::optional<golf::Round> round;
    if (place.on_a_course()) round = place.round(store, courses, setup.player);
    if (round) require_a_putt(round->turn().value().to_pin_m);
    return [=](const analysis::BatchSimulator& /*simulator*/) {
      return protocol::putt_read_document(round ? analysis::read_putt(*round, setup.conditions)
                                                : analysis::read_putt(setup));
    };
  };
}

Question ask_putting_pace(QuestionRequest& request) {
  double distance_m = 0;
  int count = 3;
  JsonBinder binder;
  binder.ignore("bay")
      .number("distance_m", distance_m, 1, 30)
      .required()
      .integer("putts", count, 1, 10)
      .read(request.body);
  request.reach.require_any();
  const Filter filter{.bay = request.bay.id.empty() ? std::nullopt : std::optional(request.bay.id),
                      .club = golf::Club::pt,
                      .source = "monitor",
                      .reach = request.reach};

  return [=](Store& store, CourseLibrary& /*courses*/) {
    std::vector<golf::Shot> putts;
    for (const golf::Record& record : store.page(filter, Order::newest_first, std::nullopt, count).records)
      putts.push_back(record.shot);
    if (std::ssize(putts) < count) {
      throw Error(ErrorKind::conflict,
                  fmt::format("this takes {} putts from a monitor with the putter selected, and there are {}", count,
                              putts.size()));
    }
    const auto is_from_elsewhere = [&](const golf::Shot& putt) {
      return putt.device != putts.front().device || putt.bay != putts.front().bay;
    };
    if (std::ranges::any_of(putts, is_from_elsewhere)) {
      throw Error(ErrorKind::conflict, "the newest putts came from different monitors; hit them again with one");
    }
    return [=](const analysis::BatchSimulator& /*simulator*/) {
      return protocol::pace_document(putts, distance_m, analysis::match_pace(putts, distance_m));
    };
  };
}

Question ask_best_launch(QuestionRequest& request) {
  std::optional<physics::Launch> launch;
  golf::Club club = golf::Club::dr;
  std::string label;
  JsonBinder binder;
  add_launch_choice(binder, launch);
  formats::add_club(binder, "club", club);
  formats::add_label(binder, "club_label", label);
  const golf::BaySetup setup = request.read(std::move(binder));
  if (club == golf::Club::pt) throw InputError("a putt has no best launch; choose another club");
  physics::Conditions conditions = setup.conditions;
  conditions.wind.from_deg -= setup.aim_deg;
  const AskedClub asked{club, request.body.contains("club_label") ? std::optional(label) : std::nullopt};
  return [=, shots = launch ? ChosenShots{} : request.players_shots()](Store& store, CourseLibrary& /*courses*/) {
    std::optional<protocol::Basis> basis;
    if (!launch) basis = basis_of(store, setup, shots, asked);
    return [=](const analysis::BatchSimulator& simulator) {
      const physics::Launch mine = launch ? *launch : basis->repertoire.front().typical();
      return protocol::launch_map_document(basis ? &*basis : nullptr,
                                           analysis::launch_map(mine, club, conditions, simulator));
    };
  };
}

}  // namespace

Question read_question(Topic topic, const Json& body, golf::Bay bay, formats::Balls balls, const HistoryReach& reach) {
  constexpr std::array readers{ask_for_card,    ask_why,          ask_plays_like,   ask_caddie,
                               ask_best_launch, ask_to_read_putt, ask_putting_pace, ask_to_compare};
  QuestionRequest request{body, std::move(bay), balls, reach};
  return readers.at(static_cast<std::size_t>(topic))(request);
}

}  // namespace loftwire::server
