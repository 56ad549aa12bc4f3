#pragma once

#include <span>
#include <string>
#include <string_view>

#include "play/swing/swing.hpp"
#include "protocol/json/form.hpp"

namespace loftwire::protocol {

/// What a swing's fields are called.
struct SwingKeys {
  const char* club = "club";
  const char* power = "power";
  const char* aim = "aim_deg";
  const char* shape = "shape";
};

Form swing_form(play::Swing& swing, const SwingKeys& keys = {});

/// What the body leaves out stays as in `defaults`. Throws InputError.
play::Swing read_swing(const Json& body, play::Swing defaults);

/// Each club's range.
std::string clubs_document(std::string_view bag, std::span<const play::ClubRange> ranges);
inline std::string clubs_document(std::string_view bag, const play::ClubTables& tables) {
  return clubs_document(bag, tables.ranges());
}

}  // namespace loftwire::protocol
