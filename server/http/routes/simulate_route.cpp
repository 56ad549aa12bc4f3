#include <nlohmann/json.hpp>

#include "formats/json/conditions.hpp"
#include "formats/json/launch.hpp"
#include "server/http/routes/routes.hpp"
#include "server/http/routes/shot_extras.hpp"

namespace loftwire::server {
namespace {

/// A client that only half-closes, as nc does, looks like one that has left. It still gets an answer that comes soon.
constexpr std::chrono::milliseconds grace_after_hang_up{50};

golf::Shot shot_to_simulate(const config::Settings& settings, const BaySetups& setups, const BayRegistry& bays,
                            const Json& body) {
  golf::Shot shot{.conditions = settings.conditions};
  std::string bay;
  JsonBinder binder;
  const formats::LaunchFields launch(binder);
  binder.text("bay", bay, golf::max_name_bytes);
  binder.number("aim_deg", shot.stance.aim_deg, -180, 180);
  binder.choice("hand", shot.hand, golf::hand_codes);
  if (body.contains("bay") && body["bay"].is_string()) {
    const golf::Bay& here = bays.at(body["bay"]);
    // After the last putt, the bay's next shot is on the range.
    const bool card_is_up = here.round && here.round->finished();
    shot = golf::make_shot(here.id, card_is_up ? bays.own_setup(here.id) : here.setup, {}, /*id=*/0, {});
    if (here.round && !card_is_up) here.round->prepare(shot);
  }
  formats::read_with_conditions(std::move(binder), shot.conditions, setups.balls(), body);
  shot.strike = struck_with(*shot.conditions.ball, launch.strike());
  shot.lie = for_strike(shot.lie, shot.strike.launch);
  return shot;
}

/// Whatever goes wrong, even a want of memory, ends only this request.
protocol::http::Response simulated(const golf::Shot& shot, const ShotExtras& extras) {
  try {
    const physics::Trajectory flown = golf::fly(shot);
    return extras.after(protocol::open_summary(shot, flown.outcome()), shot, flown);
  } catch (const std::exception& error) {
    return protocol::http::Response::refusal({ErrorKind::busy, std::string("the shot failed: ") + error.what()});
  }
}

}  // namespace

void add_simulate_route(Router& router, const config::Settings& settings, const BaySetups& setups,
                        const BayRegistry& bays, Scheduler& scheduler, Workers& workers) {
  router.add("POST /api/v1/simulate", Needs::watch, [&](const Call& call, const Respond& respond) {
    const golf::Shot shot = shot_to_simulate(settings, setups, bays, json_body(call.request));
    const bool slow = golf::may_be_slow(shot.conditions);
    const auto job = [=, &scheduler, extras = ShotExtras(call.request), left = call.client_left, asked = Clock::now()] {
      const bool dropped = slow && left.stop_requested() && Clock::now() - asked > grace_after_hang_up;
      const protocol::http::Response response =
          dropped
              ? protocol::http::Response::refusal({ErrorKind::busy, "the shot was dropped, since its client hung up"})
              : simulated(shot, extras);
      scheduler.post([respond, response] { respond(response); });
    };
    workers.submit(slow ? Workers::Priority::background_slow : Workers::Priority::background, job);
  });
}

}  // namespace loftwire::server
