#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "physics/conditions.hpp"
#include "physics/launch.hpp"

namespace loftwire::fuzz {

/// Gives one input to a parser. Any exception that leaves it is a finding.
using Target = void (*)(std::string_view input);

std::map<std::string, Target>& targets();

/// A constant of this type adds a target. `name` is that of its corpus folder.
struct Registration {
  Registration(const char* name, Target target) { targets().emplace(name, target); }
};

/// Throws std::logic_error, which no parser catches, unless the promise is kept.
void require(bool kept, std::string_view promise, std::string_view evidence = {});
void require_same(std::string_view first, std::string_view second, std::string_view promise);
void require_json(std::string_view text);
/// Not empty, and safe in a log line.
void require_reason(std::string_view reason);
void require_in_range(const physics::Launch& launch);
/// A drive in these conditions ends, with finite numbers.
void require_playable(const physics::Conditions& conditions);

/// What `read` returns, or nothing if it refuses in the one proper way.
template <typename Read>
auto accepted(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError& error) {
    require_reason(error.what());
    return std::nullopt;
  }
}

using Pieces = std::vector<std::string_view>;

/// The input as a network might deliver it. Its own hash picks the cuts, so every mutation moves them, a finding
/// repeats, and a corpus file is just what the peer sent.
Pieces cut_up(std::string_view input);

}  // namespace loftwire::fuzz
