#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/time_zone.hpp"
#include "formats/shotfile/record_row.hpp"
#include "formats/shotfile/table_outline.hpp"
#include "server/store/filter.hpp"

namespace loftwire::server {

/// How the owner of a file wants it read.
struct ImportChoices {
  std::string player;
  std::optional<golf::Club> club;
  std::string ball_label;
  std::vector<std::string> tags;
  formats::shotfile::ReadOptions reading;
  std::vector<formats::shotfile::ClubChoice> clubs;
  TimeZone zone;

  /// Throws InputError.
  static ImportChoices from_json(const Json& json);
  Json json() const;
};

struct ImportRequest {
  Json choices = Json::object();  ///< Only those that were given.
  std::string file_name;
  std::optional<std::int64_t> replaces;  ///< The id of an import, all of whose shots this one replaces.
};

/// Reads choices, player, club, speed_unit, date_order, utc_offset, file_name and replaces. Throws InputError.
ImportRequest read_import_request(const NamedTexts& given);

/// The choices that were last made for files with this layout, as an object that may be empty.
Json remembered_choices(Store& store, const std::string& layout);
/// Keeps those of the choices that would hold for another file of the layout. If an import is being done again, it
/// keeps only those that differ from that one's, since newer ones may have been made since. Call it inside a
/// transaction.
void remember_choices(Store& store, const std::string& layout, const ImportChoices& choices,
                      const ImportChoices* redone);

}  // namespace loftwire::server
