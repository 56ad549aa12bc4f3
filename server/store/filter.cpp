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
  for (const golf::ActivityKind kind : {golf::ActivityKind::round, golf::ActivityKind::game}) {
    const auto text = text_named(given, name(kind));
    if (!text) continue;
    if (activity) throw InputError("give either round or game, not both");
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
                .activity = activity_named(given)};
  if (const auto session = text_named(given, "session")) {
    filter.session = whole_number("session", *session, 1, std::numeric_limits<std::int64_t>::max());
  }
  filter.sport = choice_named<golf::Sport>(given, "ball", golf::sport_names);
  return filter;
}

ImportOptions read_import_options(const NamedTexts& given) {
  namespace shotfile = formats::shotfile;
  ImportOptions options{.club = club_named(given)};
  JsonBinder()
      .text("player", options.player, golf::max_name_bytes)
      .read({{"player", text_named(given, "player").value_or("")}});
  options.reading.speed_unit = choice_named<shotfile::SpeedUnit>(given, "speed_unit", shotfile::speed_unit_names);
  options.reading.date_order = choice_named<shotfile::DateOrder>(given, "date_order", shotfile::date_order_names);
  options.reading.file_name = text_named(given, "file_name").value_or("");
  return options;
}

}  // namespace loftwire::server
