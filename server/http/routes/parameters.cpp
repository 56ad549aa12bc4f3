#include "server/http/routes/parameters.hpp"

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

}  // namespace loftwire::server
