#include "server/http/routes/parameters.hpp"

#include <charconv>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace loftwire::server {

Json json_body(const protocol::http::Request& request) {
  return request.body.empty() ? Json::object() : parse_json(request.body);
}

bool flag_parameter(const protocol::http::Request& request, std::string_view name) {
  const std::string text = request.parameter(name).value_or("false");
  if (text == "true" || text == "1" || text.empty()) return true;
  if (text == "false" || text == "0") return false;
  throw InputError(fmt::format("{} takes true or false, not \"{}\"", name, printable(text, 60)));
}

std::int64_t whole_number(std::string_view name, std::string_view text, std::int64_t min, std::int64_t max) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error == std::errc() && end == text.end() && value >= min && value <= max) return value;
  throw InputError(
      fmt::format("{} takes a whole number from {} to {}, not \"{}\"", name, min, max, printable(text, 60)));
}

}  // namespace loftwire::server
