#include <nlohmann/json.hpp>

#include "protocol/json/players.hpp"
#include "server/http/routes/parameters.hpp"
#include "server/http/routes/responses.hpp"
#include "server/http/routes/routes.hpp"
#include "server/store/erase_player.hpp"
#include "server/store/player_download.hpp"
#include "server/store/profiles.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

StoreJob list_players(const Call& call) {
  return [reach = call.reach, search = call.request.parameter("search").value_or("")](Store& store) {
    return http::Response::json(players_document(store, reach, search));
  };
}

/// A stand-in name is shared by every bay, so no one bay may change or download it.
void require_present(const Call& call) {
  call.reach.require_player(call.id);
  if (call.reach.limited && golf::is_stand_in_name(call.id)) call.rights.require_control();
}

StoreJob show_player(const Call& call) {
  call.reach.require_player(call.id);
  return [name = call.id](Store& store) {
    return http::Response::json(protocol::profile_document(store.players().at(name)));
  };
}

/// The routes that take more than one step, between the store's threads and the core.
class PlayerRoutes {
 public:
  PlayerRoutes(const config::Settings& settings, Core& core, StoreJobs& jobs)
      : settings_(settings), core_(core), jobs_(jobs) {}

  void add(const Call& call, const Respond& respond) const {
    ask(
        respond, [body = json_body(call.request)](Store& store) { return add_profile(store, body); },
        [&core = core_, bay = call.rights.bay, respond](const golf::PlayerSummary& added) {
          if (bay && core.bays.find(*bay) != nullptr) core.bays.note_present(*bay, added.player.name);
          core.player_commands.follow_hand(added.player);
          core.player_commands.follow_history(
              [respond, added] { respond(http::Response::json(protocol::profile_document(added), 201)); });
        });
  }

  void change(const Call& call, const Respond& respond) const {
    require_present(call);
    const Json body = json_body(call.request);
    const auto save = [name = call.id, body, rights = call.rights](Store& store) {
      return change_profile(store, name, body, rights);
    };
    ask(respond, save,
        [*this, rights = call.rights, names_hand = body.contains("hand"), respond](const ChangedProfile& changed) {
          const golf::PlayerSummary& summary = changed.summary;
          if (names_hand) core_.player_commands.follow_hand(summary.player);
          if (!changed.new_name.empty()) return rename(rights, summary.player.name, changed.new_name, respond);
          core_.player_commands.follow_history(
              [respond, summary] { respond(http::Response::json(protocol::profile_document(summary))); });
        });
  }

  void merge(const Call& call, const Respond& respond) const {
    std::string into;
    JsonBinder binder;
    protocol::add_player_name(binder, "into", into).required().read(json_body(call.request));
    ask(
        respond, [from = call.id, into](Store& store) { return names_to_merge(store, from, into); },
        [*this, rights = call.rights, respond](const auto& names) {
          rename(rights, names.first, names.second, respond);
        });
  }

  void erase(const Call& call, const Respond& respond) const {
    struct Erasure {
      std::string name;
      std::optional<platform::LockedFile> import_lock;
    };
    const auto prepare = [name = call.id, folder = settings_.data_dir](Store& store) {
      finish_erasure(store, folder);
      return std::make_shared<Erasure>(Erasure{store.players().at(name).player.name, lock_out_imports(folder)});
    };
    ask(respond, prepare, [&core = core_, rights = call.rights, respond](const std::shared_ptr<Erasure>& erasure) {
      const Respond unlock_and_respond = [erasure, respond](http::Response response) {
        erasure->import_lock.reset();
        respond(std::move(response));
      };
      const auto to_json = [](std::int64_t shots) {
        return JsonWriter().begin_object().key("shots").integer(shots).end_object().take();
      };
      core.player_commands.replace(rights, erasure->name, "", json_reply<std::int64_t>(unlock_and_respond, to_json));
    });
  }

  void download(const Call& call, const Respond& respond) const {
    require_present(call);
    ask(
        respond, [name = call.id](Store& store) { return std::make_shared<PlayerDownload>(store, name); },
        [&jobs = jobs_, respond](const std::shared_ptr<PlayerDownload>& rest) {
          respond(
              download_from_store(jobs, "loftwire-player.json", [rest](Store& store) { return rest->next(store); }));
        });
  }

 private:
  /// Runs `job` on one of the store's threads, and gives its result to `then` on this one.
  template <typename Job, typename Then>
  void ask(const Respond& respond, Job job, Then then) const {
    jobs_.ask([job, then](Store& store) { return [then, result = job(store)] { then(result); }; },
              respond_with_refusal(respond));
  }

  void rename(const Rights& rights, const std::string& from, const std::string& to, const Respond& respond) const {
    const Refuse refuse = respond_with_refusal(respond);
    const auto show = [&jobs = jobs_, to, respond](std::int64_t /*shots*/) {
      from_store(jobs, show_player)({.id = to}, respond);
    };
    core_.player_commands.replace(rights, from, to, {refusing_to(refuse, show), refuse});
  }

  const config::Settings& settings_;
  Core& core_;
  StoreJobs& jobs_;
};

}  // namespace

void add_player_routes(Router& router, const config::Settings& settings, Core& core, StoreJobs& jobs) {
  const auto handler = [routes = PlayerRoutes(settings, core, jobs)](auto step) -> Route::Handler {
    return [routes, step](const Call& call, const Respond& respond) { (routes.*step)(call, respond); };
  };
  router.add("GET /api/v1/players", Needs::watch, from_store(jobs, list_players));
  router.add("POST /api/v1/players", Needs::any_control, handler(&PlayerRoutes::add));
  router.add("GET /api/v1/players/{id}", Needs::watch, from_store(jobs, show_player));
  router.add("PATCH /api/v1/players/{id}", Needs::any_control, handler(&PlayerRoutes::change));
  router.add("DELETE /api/v1/players/{id}", Needs::control, handler(&PlayerRoutes::erase));
  router.add("POST /api/v1/players/{id}/merge", Needs::control, handler(&PlayerRoutes::merge));
  router.add("GET /api/v1/players/{id}/data", Needs::watch, handler(&PlayerRoutes::download));
}

}  // namespace loftwire::server
