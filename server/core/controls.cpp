#include "server/core/controls.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "protocol/json/bay.hpp"
#include "server/core/metrics.hpp"

namespace loftwire::server {

golf::Record stored_shot(Store& store, golf::ShotId id, bool even_if_deleted) {
  std::optional<golf::Record> record = store.find(id, even_if_deleted);
  if (!record) throw Error(ErrorKind::not_found, fmt::format("there is no shot {}", id));
  return std::move(*record);
}

const golf::Bay& Controls::bay(const std::string& id) const {
  const golf::Bay* found = venue_.bay_registry().find(id);
  if (found == nullptr) throw Error(ErrorKind::not_found, fmt::format("there is no bay \"{}\"", printable(id)));
  return *found;
}

void Controls::change(const Rights& rights, const std::string& id, const Json& changes) {
  rights.require_control_of(id);
  venue_.bay_registry().change_setup(id, protocol::changed_setup(bay(id).setup, balls(), changes));
}

void Controls::change_all(const Rights& rights, const Json& changes) {
  rights.require_control();
  venue_.bay_registry().change_all(changes);
}

void Controls::play(const Rights& rights, const std::string& id, const golf::Strike& strike, Source source,
                    ShotQueue::Deliver then, StoreJobs::Refuse refuse) {
  rights.require_control_of(id);
  const auto once_saved = [&store_writer = venue_.store_writer(), then = std::move(then)](const auto& flight) {
    if (then) store_writer.when_settled(store_writer.latest(), [then, flight] { then(flight); });
  };
  const auto hit = [=, this, source = std::move(source)] {
    venue_.play(bay_to_play_in(rights, id).id, strike, source, once_saved);
  };
  between_shots(id, hit, std::move(refuse));
}

void Controls::between_shots(const std::string& id, std::function<void()> task, StoreJobs::Refuse refuse) {
  constexpr std::size_t max_waiting = 1024;
  if (!venue_.awaits_flight(id)) return task();
  if (waiting_ == max_waiting) throw Error(ErrorKind::busy, "too many commands wait for shots to be flown; try again");
  ++waiting_;
  venue_.queue().after_shots(id, [this, id, task = std::move(task), refuse = std::move(refuse)] {
    --waiting_;
    try {
      between_shots(id, task, refuse);
    } catch (const Error& error) {
      refuse(error);
    }
  });
}

void Controls::replay(const Rights& rights, const std::string& id, std::optional<golf::ShotId> shot_id,
                      ShotQueue::Deliver then, StoreJobs::Refuse refuse) {
  const golf::Bay& here = bay_to_play_in(rights, id);
  if (!shot_id) {
    if (!here.last) throw Error(ErrorKind::not_found, "this bay has no shot to replay");
    return venue_.replay(id, here.last->shot, std::move(then));
  }
  store_jobs_.ask(
      [this, rights, id, shot_id, then = std::move(then)](Store& store) {
        return [this, rights, id, then, shot = stored_shot(store, *shot_id).shot] {
          venue_.replay(bay_to_play_in(rights, id).id, shot, then);
        };
      },
      std::move(refuse));
}

const golf::Bay& Controls::bay_to_play_in(const Rights& rights, const std::string& id) {
  rights.require_control_of(id);
  const auto busy = [](const char* cause) {
    metrics.refusals.add(Refusal::busy);
    return Error(ErrorKind::busy, cause);
  };
  if (stopped_) throw busy("the server is stopping");
  if (!venue_.queue().has_room()) throw busy("too many shots are waiting (max_queued_shots); try again");
  constexpr std::size_t max_slow_shots = 16;
  if (venue_.queue().slow_shots(id) >= max_slow_shots)
    throw busy("16 of this bay's shots are still in a net; try again");
  if (!venue_.store_writer().has_room()) throw busy("too many shots wait to be saved; try again");
  return bay(id);
}

}  // namespace loftwire::server
