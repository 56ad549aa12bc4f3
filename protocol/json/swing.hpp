#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/json_binder.hpp"
#include "golf/swing/swing.hpp"

namespace loftwire::protocol {

/// What a swing's fields are called.
struct SwingKeys {
  const char* club = "club";
  const char* power = "power";
  const char* aim = "aim_deg";
  const char* shape = "shape";
};

JsonBinder swing_binder(golf::Swing& swing, const SwingKeys& keys = {});

/// What the body leaves out stays as in `defaults`. Throws InputError.
golf::Swing read_swing(const Json& body, golf::Swing defaults);

/// Each club's range.
std::string clubs_document(std::string_view bag, std::span<const golf::ClubRange> ranges);
inline std::string clubs_document(std::string_view bag, const golf::ClubTables& tables) {
  return clubs_document(bag, tables.ranges());
}

}  // namespace loftwire::protocol
