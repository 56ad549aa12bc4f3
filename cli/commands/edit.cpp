#include <memory>

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "cli/input/filter_flags.hpp"
#include "cli/output/history_tables.hpp"
#include "cli/output/result_printer.hpp"
#include "cli/server_client.hpp"
#include "protocol/json/shot_change.hpp"
#include "server/store/shot_edits.hpp"

namespace loftwire::cli {
namespace {

constexpr const char* edit_examples = R"(Examples:
  loftwire edit --session 41 --move-to Alex
  loftwire edit --player Sam --club DR --to 2026-03-01 --set-label "Old driver"
  loftwire edit --shot 17 --shot 18 --delete
  loftwire edit                          list the latest edits
  loftwire edit --undo 3)";

struct EditOptions {
  std::vector<golf::ShotId> shots;
  Json change = Json::object();
  bool deletes = false;
  std::int64_t undo = 0;
};

/// Nothing if no flag asks for an edit.
std::optional<server::EditRequest> edit_request_of(const EditOptions& options, const server::NamedTexts& filter) {
  const bool chooses = !options.shots.empty() || !filter.empty();
  if (!chooses && !options.deletes && options.change.empty()) return std::nullopt;
  if (options.undo != 0) throw InputError("--undo takes no other flag");
  if (options.shots.empty() == filter.empty())
    throw InputError("choose the shots either with --shot, or with flags such as --session");
  if (options.deletes != options.change.empty())
    throw InputError("give either --delete, or a change such as --move-to");
  return server::EditRequest{options.shots, filter.empty() ? std::nullopt : std::optional(server::read_filter(filter)),
                             protocol::read_shot_change(options.change),
                             options.deletes ? std::optional(true) : std::nullopt};
}

int run_edit(const std::optional<server::EditRequest>& request, std::int64_t undo, const Context& context) {
  server::Store store(context.settings);
  std::vector<server::Edit> edits;
  if (request || undo != 0) {
    edits = {request ? server::edit_shots(store, *request) : server::undo_edit(store, undo)};
    announce_history_change(context.settings);
  } else {
    edits = server::latest_edits(store);
  }
  Json document{{"edits", Json::array()}};
  for (const server::Edit& edit : edits) document["edits"].push_back(parse_json(edit.json()));
  print_answer(document, context.format, edit_list_table);
  return 0;
}

}  // namespace

Command add_edit(CLI::App& app) {
  const auto options = std::make_shared<EditOptions>();
  CLI::App* command = app.add_subcommand("edit", "Change or delete stored shots, or undo that");
  command->add_option("--shot", options->shots, "The shot with this id; may be repeated")->allow_extra_args(false);
  const GivenFlags filter = add_filter_flags(*command);
  const auto set_text = [&](const std::string& flag, const char* key, const std::string& help) {
    command
        ->add_option_function<std::string>(
            flag, [options, key](const std::string& text) { options->change[key] = text; }, help)
        ->group("Changes");
  };
  const auto set_tags = [&](const std::string& flag, const char* key, const std::string& help) {
    command
        ->add_option_function<std::vector<std::string>>(
            flag, [options, key](const std::vector<std::string>& tags) { options->change[key] = tags; }, help)
        ->group("Changes");
  };
  set_text("--move-to", "player", "Give them to this player");
  set_text("--set-club", "club", "Give them this kind of club");
  set_text("--set-label", "club_label", "Give their club this label");
  set_text("--set-ball", "ball_label", "Give them this ball");
  set_tags("--add-tag", "add_tags", "Add a tag");
  set_tags("--remove-tag", "remove_tags", "Take a tag away");
  command
      ->add_flag_function(
          "--exclude,!--count", [options](std::int64_t given) { options->change["excluded"] = given > 0; },
          "Keep them out of the figures, or let them count again")
      ->group("Changes");
  command->add_flag("--delete", options->deletes, "Delete them")->group("Changes");
  command->add_option("--undo", options->undo, "Take back this edit")
      ->type_name("EDIT")
      ->check(CLI::PositiveNumber)
      ->group("Changes");
  command->footer(edit_examples);
  return {command, [=](const Context& context) {
            return run_edit(from_flags([&] { return edit_request_of(*options, *filter); }), options->undo, context);
          }};
}

}  // namespace loftwire::cli
