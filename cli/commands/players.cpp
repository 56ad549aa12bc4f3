#include "protocol/json/players.hpp"

#include <iostream>
#include <memory>

#include <CLI/CLI.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/number.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/output/history_tables.hpp"
#include "cli/output/result_printer.hpp"
#include "cli/server_client.hpp"
#include "protocol/http/message.hpp"
#include "server/platform/files.hpp"
#include "server/store/erase_player.hpp"
#include "server/store/player_download.hpp"
#include "server/store/profiles.hpp"
#include "server/store/rename_player.hpp"
#include "server/store/version_1_rounds.hpp"

namespace loftwire::cli {
namespace {

constexpr const char* players_examples = R"(Examples:
  loftwire players
  loftwire players add Sam --hand LH --tee White
  loftwire players set Sam --club "DR,Old driver,10.5" --club "DR,New driver,9,Ping G430" --club 7i
  loftwire players show Sam
  loftwire players rename Smm Sam
  loftwire players merge Sammy Sam
  loftwire players download Sam > sam.json
  loftwire players erase Sam --yes)";

struct PlayersOptions {
  std::string action = "list";
  std::string name;
  std::string other;
  std::optional<std::string> hand;
  std::optional<std::string> tee;
  std::vector<std::string> clubs;
  bool yes = false;
};

Json own_club_json(std::string_view text) {
  Json club;
  for (const std::string_view key : {"club", "label", "loft_deg", "model"}) {
    const std::string_view part = text.substr(0, key == "model" ? text.size() : text.find(','));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    const std::optional<double> loft = key == "loft_deg" ? parse_number(part) : std::nullopt;
    if (!part.empty()) club[std::string(key)] = loft ? Json(*loft) : Json(part);
  }
  return club;
}

Json profile_body(const PlayersOptions& options) {
  Json body = Json::object();
  if (options.action == "add") body["name"] = options.name;
  if (options.hand) body["hand"] = *options.hand;
  if (options.tee) body["tee"] = *options.tee;
  if (!options.clubs.empty()) body["bag"] = Json::array();
  for (const std::string& club : options.clubs) {
    if (!club.empty()) body["bag"].push_back(own_club_json(club));
  }
  return body;
}

/// A running server has players in its bays and rounds, so it is asked to make any change to them.
Json change_by_server(ServerClient server, const PlayersOptions& options) {
  server.patience = std::chrono::minutes(10);  // An erasure rewrites the whole store.
  const std::string path = "/api/v1/players/" + protocol::http::percent_encoded(options.name);
  if (options.action == "add") return server.ask("POST /api/v1/players", to_text(profile_body(options)));
  if (options.action == "set") return server.ask("PATCH " + path, to_text(profile_body(options)));
  if (options.action == "rename") return server.ask("PATCH " + path, to_text({{"name", options.other}}));
  if (options.action == "merge") return server.ask("POST " + path + "/merge", to_text({{"into", options.other}}));
  return server.ask("DELETE " + path);
}

Json change_in_store(const config::Settings& settings, const PlayersOptions& options) {
  server::Store store(settings);
  const auto lock = server::platform::LockedFile::try_lock(std::filesystem::path(settings.data_dir) / "server.lock");
  if (!lock) throw std::runtime_error("a server is using the data folder, but does not answer yet; try again");
  server::CourseLibrary courses;
  server::adopt_version_1_rounds(store, courses, settings);
  const server::Rights owner{.watch = true, .control = true};
  const std::string& name = options.name;
  if (options.action == "erase") {
    const server::platform::LockedFile import_lock = server::lock_out_imports(settings.data_dir);
    server::finish_erasure(store, settings.data_dir);
    return {{"shots", server::erase_player(store, courses, settings.data_dir, name, server::InPlay::changed)}};
  }
  std::string new_name;
  if (options.action == "add") server::add_profile(store, profile_body(options));
  if (options.action == "set") server::change_profile(store, name, profile_body(options), owner);
  if (options.action == "rename")
    new_name = server::change_profile(store, name, {{"name", options.other}}, owner).new_name;
  if (options.action == "merge") new_name = server::names_to_merge(store, name, options.other).second;
  if (!new_name.empty()) server::rename_player(store, courses, name, new_name, server::InPlay::changed);
  return parse_json(protocol::profile_document(store.players().at(new_name.empty() ? name : new_name)));
}

formats::Table erasure_table(const Json& erased) {
  return {"The player is erased. Backups that were made before now still hold them.",
          {{"Shots", "shots"}},
          {{erased["shots"].dump()}}};
}

void check_players_usage(const PlayersOptions& options) {
  const std::string& action = options.action;
  const bool takes_two = action == "rename" || action == "merge";
  if (options.name.empty() != (action == "list") || options.other.empty() == takes_two) {
    throw UsageError(fmt::format("players {} takes {}", action,
                                 action == "list" ? "no name"
                                 : takes_two      ? "two names"
                                                  : "one name"));
  }
  if (action != "add" && action != "set" && !profile_body(options).empty())
    throw UsageError("--hand, --tee and --club go with add or set");
  if (action == "erase" && !options.yes) throw UsageError("an erasure cannot be undone; add --yes to go ahead");
}

int run_players(const PlayersOptions& options, const Context& context) {
  check_players_usage(options);
  const config::Settings& settings = context.settings;
  if (options.action == "list") {
    server::Store store(settings);
    print_document(server::players_document(store, {}, ""), context.format, profile_list_table);
  } else if (options.action == "show") {
    print_document(protocol::profile_document(server::Store(settings).players().at(options.name)), context.format,
                   bag_table);
  } else if (options.action == "download") {
    server::Store store(settings);
    server::PlayerDownload rest(store, options.name);
    for (std::string piece = rest.next(store); !piece.empty() && std::cout; piece = rest.next(store))
      std::cout << piece;
  } else {
    const std::optional<ServerClient> server = ServerClient::of_data_folder(settings);
    print_answer(server ? change_by_server(*server, options) : change_in_store(settings, options), context.format,
                 options.action == "erase" ? erasure_table : bag_table);
  }
  return 0;
}

}  // namespace

Command add_players(CLI::App& app) {
  const auto options = std::make_shared<PlayersOptions>();
  CLI::App* command =
      app.add_subcommand("players", "List, change, merge or erase players, or download all that is theirs");
  command->add_option("action", options->action, "What to do")
      ->capture_default_str()
      ->check(CLI::IsMember({"list", "show", "add", "set", "rename", "merge", "download", "erase"}));
  command->add_option("name", options->name, "The player");
  command->add_option("other", options->other, "Their new name, or the player to merge them into");
  command->add_option("--hand", options->hand, "RH or LH");
  command->add_option("--tee", options->tee, "Their usual tee");
  command->add_option("--club", options->clubs, "A club of their bag; repeat it for the whole bag")
      ->type_name("CLUB[,LABEL[,LOFT[,MODEL]]]")
      ->allow_extra_args(false);
  command->add_flag("--yes", options->yes, "Go ahead with an erasure");
  command->footer(players_examples);
  return {command, [options](const Context& context) { return run_players(*options, context); }};
}

}  // namespace loftwire::cli
