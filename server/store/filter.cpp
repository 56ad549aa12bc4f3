#include "server/store/filter.hpp"

#include <array>
#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/number.hpp"
#include "base/text.hpp"
#include "base/timestamp.hpp"
#include "formats/json/launch.hpp"
#include "server/store/shot_row.hpp"

namespace loftwire::server {
namespace {

std::optional<std::string> text_named(const NamedTexts& given, std::string_view name) {
  const auto found = given.find(name);
  return found == given.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::int64_t> id_named(const NamedTexts& given, std::string_view name) {
  const auto text = text_named(given, name);
  return text ? std::optional(whole_number(name, *text, 1, std::numeric_limits<std::int64_t>::max())) : std::nullopt;
}

std::optional<golf::Club> club_named(const NamedTexts& given) {
  const auto text = text_named(given, "club");
  if (!text) return std::nullopt;
  golf::Club club{};
  JsonBinder binder;
  formats::add_club(binder, "club", club);
  binder.read({{"club", *text}});
  return club;
}

std::optional<std::int64_t> time_named(const NamedTexts& given, std::string_view name) {
  const auto text = text_named(given, name);
  if (!text) return std::nullopt;
  if (const auto time = parse_iso_timestamp(*text)) return milliseconds_of(*time);
  throw InputError(fmt::format("{} takes a UTC date or time, such as 2026-05-14 or 2026-05-14T18:30:00Z, not \"{}\"",
                               name, printable(*text, 60)));
}

template <typename Enum>
std::optional<Enum> choice_named(const NamedTexts& given, const std::string& name,
                                 std::span<const std::string_view> names) {
  const auto text = text_named(given, name);
  if (!text) return std::nullopt;
  Enum value{};
  JsonBinder().choice(name, value, names).read({{name, *text}});
  return value;
}

std::optional<golf::ActivityId> activity_named(const NamedTexts& given) {
  std::optional<golf::ActivityId> activity;
  for (const golf::ActivityKind kind :
       {golf::ActivityKind::round, golf::ActivityKind::game, golf::ActivityKind::drill}) {
    const auto text = text_named(given, name(kind));
    if (!text) continue;
    if (activity) throw InputError("give only one of round, game and drill");
    activity = {kind, static_cast<int>(whole_number(name(kind), *text, 1, std::numeric_limits<int>::max()))};
  }
  return activity;
}

}  // namespace

Filter read_filter(const NamedTexts& given) {
  Filter filter{.player = text_named(given, "player"),
                .bay = text_named(given, "bay"),
                .club = club_named(given),
                .from_ms = time_named(given, "from"),
                .to_ms = time_named(given, "to"),
                .activity = activity_named(given),
                .club_label = text_named(given, "club_label"),
                .ball_label = text_named(given, "ball_label"),
                .tag = text_named(given, "tag")};
  filter.session = id_named(given, "session");
  filter.import = id_named(given, "import");
  if (const auto source = choice_named<std::size_t>(given, "source", golf::record_sources))
    filter.source = golf::record_sources.at(*source);
  filter.sport = choice_named<golf::Sport>(given, "ball", golf::sport_names);
  return filter;
}

Filter read_filter_object(const Json& object) {
  NamedTexts given;
  JsonBinder binder;
  for (const std::string name : {"player", "bay", "club", "club_label", "ball_label", "tag", "source", "session",
                                 "round", "game", "drill", "import", "ball", "from", "to"}) {
    const auto read = [&given, name](const Json& json) {
      given[name] = json.is_string() ? json.get<std::string>() : to_text(json);
      return json.is_string() || json.is_number_integer();
    };
    binder.custom(name, "text or a whole number", read, nullptr);
  }
  return within("filter", [&] {
    binder.read(object);
    return read_filter(given);
  });
}

void add_counting_rule(JsonBinder& binder, analysis::CountingRule& rule) {
  const auto read_include = [&rule](const Json& json) {
    if (!json.is_array()) return false;
    for (const Json& name : json) {
      analysis::Uncounted kind{};
      JsonBinder().choice("include", kind, analysis::uncounted_names).read({{"include", name}});
      rule.ask_for(kind);
    }
    return true;
  };
  static constexpr std::array<std::string_view, 2> mishit_names{"keep", "leave_out"};
  binder.custom("include", "a list of kinds of shot", read_include, nullptr)
      .choice("mishits", rule.leave_out_mishits, mishit_names);
}

analysis::CountingRule read_counting_rule(const NamedTexts& given) {
  const std::string include = text_named(given, "include").value_or("");
  analysis::CountingRule rule;
  JsonBinder binder;
  add_counting_rule(binder, rule);
  binder.read({{"include", split(include, ',')}, {"mishits", text_named(given, "mishits").value_or("keep")}});
  return rule;
}

}  // namespace loftwire::server
