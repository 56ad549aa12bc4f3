#pragma once

#include <functional>
#include <map>
#include <string>

#include "server/store/import.hpp"
#include "server/store/store.hpp"

/// Reads what the API takes as query parameters, and the commands as flags. Each throws InputError.
namespace loftwire::server {

using NamedTexts = std::map<std::string, std::string, std::less<>>;

/// Reads player, bay, club, session, round, game, ball, from and to.
Filter read_filter(const NamedTexts& given);

/// Reads player, club, speed_unit, date_order and file_name.
ImportOptions read_import_options(const NamedTexts& given);

}  // namespace loftwire::server
