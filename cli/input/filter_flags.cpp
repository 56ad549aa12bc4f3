#include "cli/input/filter_flags.hpp"

#include <algorithm>
#include <utility>

#include <CLI/CLI.hpp>

namespace loftwire::cli {

void add_named_flag(CLI::App& command, const GivenFlags& given, std::string name, const std::string& help) {
  std::string flag = "--" + name;
  std::replace(flag.begin(), flag.end(), '_', '-');
  command.add_option_function<std::string>(
      flag, [given, name = std::move(name)](const std::string& text) { (*given)[name] = text; }, help);
}

GivenFlags add_filter_flags(CLI::App& command) {
  GivenFlags given = std::make_shared<server::NamedTexts>();
  add_named_flag(command, given, "player", "Only this player's shots");
  add_named_flag(command, given, "bay", "Only this bay's");
  add_named_flag(command, given, "club", "Only this club's");
  add_named_flag(command, given, "club_label", "Only those whose club has this label");
  add_named_flag(command, given, "ball_label", "Only those with this ball");
  add_named_flag(command, given, "tag", "Only those with this tag");
  add_named_flag(command, given, "source", "Only those from monitor, api, swing, demo, test or import");
  add_named_flag(command, given, "import", "Only those of the import with this id");
  add_named_flag(command, given, "session", "Only this session's");
  add_named_flag(command, given, "round", "Only those of the round with this id");
  add_named_flag(command, given, "game", "Only those of the game with this id");
  add_named_flag(command, given, "drill", "Only those of the drill with this id");
  add_named_flag(command, given, "ball", "Only those with this kind of ball: golf or football");
  add_named_flag(command, given, "from", "Only from this UTC date or time on");
  add_named_flag(command, given, "to", "Only before this one");
  return given;
}

}  // namespace loftwire::cli
