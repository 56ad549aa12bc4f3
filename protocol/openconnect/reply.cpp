#include "protocol/openconnect/reply.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/monitor/json_fields.hpp"
#include "physics/units.hpp"

namespace loftwire::protocol::openconnect {
namespace {

constexpr std::size_t max_cause_bytes = 200;
constexpr double distance_without_target_yd = 200;
constexpr double min_distance_yd = 0.1;

char plain_ascii(char c) {
  switch (c) {
    case '"': return '\'';
    case '\\': return '/';
    case '{': return '(';
    case '}': return ')';
    default: return c >= ' ' && c <= '~' ? c : '?';
  }
}

}  // namespace

std::string player_reply(const monitor::PlayerInfo& player) {
  const double distance_yd = player.distance_m > 0 ? std::max(player.distance_m / physics::units::yard, min_distance_yd)
                                                   : distance_without_target_yd;
  return fmt::format(R"({{"Code":201,"Message":"GSPro Player Information",)"
                     R"("Player":{{"Handed":"{}","Club":"{}","DistanceToTarget":{:.1f},"Surface":null}}}})",
                     code(player.hand), code(player.club), distance_yd);
}

std::string error_reply(std::string_view cause) {
  std::string plain(cause.substr(0, max_cause_bytes));
  std::ranges::transform(plain, plain.begin(), plain_ascii);
  return fmt::format(R"({{"Code":501,"Message":"Bad format: {}","Player":null}})", plain);
}

Reply read_reply(std::string_view object) {
  const formats::JsonFields fields(object);
  const double number = fields.number({}, "Code").value_or(0);
  if (number < 100 || number > 999) throw InputError("the reply has no Open Connect code: " + printable(object, 80));
  return {
      .code = static_cast<int>(number),
      .message = printable(fields.text({}, "Message"), reply_buffer_bytes),
      .hand = printable(fields.text("Player", "Handed")),
      .club = printable(fields.text("Player", "Club")),
  };
}

}  // namespace loftwire::protocol::openconnect
