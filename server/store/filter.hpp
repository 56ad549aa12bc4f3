#pragma once

#include <functional>
#include <map>
#include <string>

#include "base/json_binder.hpp"
#include "server/store/store.hpp"

/// Reads what the API takes as query parameters, and the commands as flags. Each throws InputError.
namespace loftwire::server {

using NamedTexts = std::map<std::string, std::string, std::less<>>;

/// Reads player, bay, club, club_label, ball_label, tag, source, session, round, game, drill, import, ball, from and
/// to.
Filter read_filter(const NamedTexts& given);
/// Reads the same from an object, and refuses any other key.
Filter read_filter_object(const Json& object);

/// Reads include, which has commas between its kinds, and mishits.
analysis::CountingRule read_counting_rule(const NamedTexts& given);
/// Binds the same in a body, where include is a list.
void add_counting_rule(JsonBinder& binder, analysis::CountingRule& rule);

}  // namespace loftwire::server
