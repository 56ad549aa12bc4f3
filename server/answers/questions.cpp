#include "server/answers/questions.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "config/shipped.hpp"
#include "play/swing/full_swing.hpp"
#include "protocol/http/message.hpp"
#include "protocol/json/answers.hpp"
#include "protocol/json/landscape.hpp"
#include "protocol/json/launch.hpp"
#include "protocol/stream/command.hpp"
#include "server/golf/by_the_rules.hpp"
#include "server/venue/controls.hpp"

namespace loftwire::server {
namespace {

using protocol::Form;
using protocol::Json;

/// A request's body, and the bay whose setup it changes for this question alone.
struct Asking {
  const Json& body;
  play::Bay bay;
  protocol::Balls balls;

  /// Reads the fields of `form`, and those that every question takes.
  const play::BaySetup& read(Form form) {
    form.ignore("bay").text("player", bay.setup.player, play::max_name_bytes);
    form.choice("bag", bay.setup.bag, play::bag_preset_names);
    protocol::read_with_conditions(std::move(form), bay.setup.conditions, balls, body);
    return bay.setup;
  }
  std::optional<play::Turn> turn() const { return bay.round ? bay.round->turn() : std::nullopt; }
};

void add_launch_choice(Form& form, std::optional<physics::Launch>& launch) {
  const auto read = [&launch](const Json& json) {
    launch = protocol::within("launch", [&] { return protocol::read_launch(json).launch; });
    return true;
  };
  form.custom("launch", "a launch", read, nullptr);
}

/// Shots on a course are left out: many are part swings.
protocol::Basis basis_of(Store& store, const play::BaySetup& setup, std::optional<play::Club> only = std::nullopt) {
  const bool kicked = setup.conditions.ball->inflated;
  const std::vector<play::StatShot> shots =
      store.stat_shots({.player = setup.player, .club = only, .kicked = kicked, .range_only = true});
  const play::Bag& bag = config::bag_for(setup.bag, *setup.conditions.ball);
  return {setup.player, setup.bag, play::repertoire_of(shots, only ? play::Bag{{*only, full_swing(bag, *only)}} : bag),
          kicked};
}

Question ask_for_card(Asking& asking) {
  double wind_mps = 10 * physics::units::mph;
  Form form;
  form.number("wind_step_mps", wind_mps, 0.1, physics::limits::max_wind_mps / 2);
  const play::BaySetup setup = asking.read(std::move(form));
  return [=](Store& store, CourseLibrary& /*courses*/) {
    return [=, basis = basis_of(store, setup)](const play::Engine& engine) {
      return protocol::card_document(basis, play::yardage_card(basis.repertoire, setup.conditions, wind_mps, engine));
    };
  };
}

Question ask_why(Asking& asking) {
  std::optional<play::ShotId> id;
  std::optional<physics::Launch> launch;
  Form form;
  protocol::stream::add_shot_choice(form, id);
  add_launch_choice(form, launch);
  const play::BaySetup setup = asking.read(std::move(form));
  if (id && launch) throw protocol::InputError("give either shot_id or launch, not both");
  const std::optional<play::Shot> last = asking.bay.last ? std::optional(asking.bay.last->shot) : std::nullopt;
  return [=, bay = asking.bay.id](Store& store, CourseLibrary& /*courses*/) {
    const auto find_shot = [&] {
      if (launch) return play::make_shot(bay, setup, {*launch}, 0, {});
      if (id) return stored_shot(store, *id).shot;
      if (last) return *last;
      const Filter filter = bay.empty() ? Filter{} : Filter{.bay = bay};
      for (play::Record& newest : store.page(filter, Order::newest_first, std::nullopt, 1))
        return std::move(newest.shot);
      throw protocol::http::Error(404, "there is no shot to explain yet");
    };
    return [shot = find_shot()](const play::Engine& /*engine*/) {
      return protocol::miss_document(shot, play::explain_miss(shot));
    };
  };
}

Question ask_plays_like(Asking& asking) {
  play::Target target{asking.bay.setup.target_m, 0, asking.bay.setup.aim_deg};
  play::Lie lie;
  if (const std::optional<play::Turn> turn = asking.turn()) {
    target = {turn->to_pin_m, turn->pin.y - turn->pos.y,
              physics::bearing_deg({turn->pos.x, turn->pos.z}, {turn->pin.x, turn->pin.z})};
    lie = turn->lie;
  }
  Form form;
  form.number("distance_m", target.distance_m, play::min_target_m, play::max_target_m);
  form.number("rise_m", target.rise_m, -200, 200).number("aim_deg", target.bearing_deg, -180, 180);
  const play::BaySetup setup = asking.read(std::move(form));
  if (target.distance_m < play::min_target_m || std::abs(target.rise_m) > play::max_target_slope * target.distance_m) {
    throw protocol::InputError(
        fmt::format("the rise may be at most {:g}% of the distance", 100 * play::max_target_slope));
  }
  return [=](Store& store, CourseLibrary& /*courses*/) {
    return [=, basis = basis_of(store, setup)](const play::Engine& engine) {
      return protocol::plays_like_document(basis, target,
                                           play::plays_like(basis.repertoire, target, setup.conditions, lie, engine));
    };
  };
}

Question ask_caddie(Asking& asking) {
  std::string course;
  play::Placing placing;
  physics::Point from;
  Form form;
  form.text("course", course, play::max_name_bytes).integer("hole", placing.hole, 1, 1000);
  protocol::add_point(form, "from", from);
  const play::BaySetup setup = asking.read(std::move(form));
  if (asking.body.contains("from")) placing.from = from;
  if (course.empty() && (placing.from || asking.body.contains("hole"))) {
    throw protocol::InputError("hole and from need a course");
  }
  if (course.empty() && !asking.turn()) {
    throw protocol::http::Error(409, "the caddie needs a course, or a bay that is playing a round");
  }
  return [=, in_play = asking.bay.round](Store& store, CourseLibrary& courses) {
    const play::Round round = by_the_rules([&] {
      if (course.empty()) return *in_play;
      return play::Round(courses.find(store, course), {.players = {{setup.player}}, .practice = placing});
    });
    return [=, basis = basis_of(store, setup)](const play::Engine& engine) {
      const play::Advice advice =
          by_the_rules([&] { return play::advise(round, basis.repertoire, setup.conditions, engine); });
      return protocol::advice_document(basis, round, advice);
    };
  };
}

Question ask_best_launch(Asking& asking) {
  std::optional<physics::Launch> launch;
  play::Club club = play::Club::dr;
  Form form;
  add_launch_choice(form, launch);
  protocol::add_club(form, "club", club);
  const play::BaySetup setup = asking.read(std::move(form));
  if (club == play::Club::pt) throw protocol::InputError("a putt has no best launch; choose another club");
  physics::Conditions conditions = setup.conditions;
  conditions.wind.from_deg -= setup.aim_deg;
  return [=](Store& store, CourseLibrary& /*courses*/) {
    std::optional<protocol::Basis> basis;
    if (!launch) basis = basis_of(store, setup, club);
    return [=](const play::Engine& engine) {
      const physics::Launch mine = launch ? *launch : basis->repertoire.front().typical();
      return protocol::launch_map_document(basis ? &*basis : nullptr, play::launch_map(mine, conditions, engine));
    };
  };
}

}  // namespace

Question read_question(Topic topic, const Json& body, play::Bay bay, protocol::Balls balls) {
  constexpr std::array readers{ask_for_card, ask_why, ask_plays_like, ask_caddie, ask_best_launch};
  Asking asking{body, std::move(bay), balls};
  return readers.at(static_cast<std::size_t>(topic))(asking);
}

}  // namespace loftwire::server
