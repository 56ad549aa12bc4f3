// A settings file if the input is JSON, and otherwise the KEY=VALUE of one --set on each line.
// Settings name files, so this never calls load_settings or load_ball, nor load_landscape for a heightmap.
// What those files hold is the business of the targets ball_profile and heightmap.

#include "config/settings.hpp"

#include <nlohmann/json.hpp>

#include "base/json_binder.hpp"
#include "base/text.hpp"
#include "config/landscape.hpp"
#include "config/load.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

config::Settings settings_of(std::string_view input) {
  config::Settings settings;
  const JsonBinder binder = config::settings_binder(settings);
  if (input.find_first_of("{/") < input.find('=')) {
    binder.read(parse_json(input));
  } else {
    for (const std::string_view line : split(input, '\n')) {
      const std::size_t equals = line.find('=');
      if (equals != std::string_view::npos) binder.read_text(line.substr(0, equals), line.substr(equals + 1));
    }
  }
  config::check_settings(settings);
  return settings;
}

const Registration settings_target("settings", [](std::string_view input) {
  auto settings = accepted([&] { return settings_of(input); });
  if (!settings) return;
  const std::string text = config::settings_text(*settings);
  require_json(text);
  require_same(text, config::settings_text(settings_of(text)), "printed settings read back");

  if (settings->landscape.terrain.kind == physics::TerrainKind::heightmap) return;
  const auto landscape = accepted([&] { return config::load_landscape(settings->landscape); });
  if (!landscape) return;
  settings->conditions.landscape = *landscape;
  require_playable(settings->conditions);
});

}  // namespace
}  // namespace loftwire::fuzz
