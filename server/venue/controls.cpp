#include "server/venue/controls.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "protocol/http/message.hpp"
#include "protocol/json/bay.hpp"
#include "protocol/text/text.hpp"

namespace loftwire::server {

namespace http = protocol::http;

Controls::Controls(Venue& venue, const config::Settings& settings) : venue_(venue), balls_{settings.conditions.ball} {
  for (const config::Ball& ball : config::shipped_balls()) {
    if (ball->name != balls_.front()->name) balls_.push_back(ball);
  }
}

const play::Bay& Controls::bay(const std::string& id) const {
  const play::Bay* found = venue_.find(id);
  if (found == nullptr) throw http::Error(404, fmt::format("there is no bay \"{}\"", protocol::printable(id)));
  return *found;
}

const play::Result& Controls::shot(play::ShotId id) const {
  const auto& recent = venue_.recent();
  const auto found = std::find_if(recent.begin(), recent.end(), [&](const auto& each) { return each.shot.id == id; });
  if (found == recent.end()) throw http::Error(404, fmt::format("there is no shot {}", id));
  return *found;
}

void Controls::change(const Rights& rights, const std::string& id, const protocol::Json& changes) {
  rights.require_control_of(id);
  venue_.change_setup(id, protocol::changed_setup(bay(id).setup, balls_, changes));
}

void Controls::play(const Rights& rights, const std::string& id, const play::Strike& strike, ShotQueue::Deliver then) {
  venue_.play(bay_to_play_in(rights, id).id, strike, /*device=*/"", std::move(then));
}

void Controls::replay(const Rights& rights, const std::string& id, std::optional<play::ShotId> shot_id,
                      ShotQueue::Deliver then) {
  const play::Bay& here = bay_to_play_in(rights, id);
  if (!shot_id && !here.last) throw http::Error(404, "this bay has no shot to replay");
  venue_.replay(id, shot_id ? shot(*shot_id).shot : here.last->shot, std::move(then));
}

const play::Bay& Controls::bay_to_play_in(const Rights& rights, const std::string& id) {
  rights.require_control_of(id);
  if (stopped_) throw http::Error(503, "the server is stopping");
  if (!venue_.queue().has_room()) throw http::Error(503, "too many shots are waiting (max_queued_shots); try again");
  return bay(id);
}

}  // namespace loftwire::server
