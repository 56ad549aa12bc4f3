#include "cli/server_client.hpp"

#include <array>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/client_socket.hpp"
#include "protocol/network/host_port.hpp"
#include "server/net/access.hpp"
#include "server/platform/files.hpp"
#include "server/store/page_address_file.hpp"

namespace loftwire::cli {

std::optional<ServerClient> ServerClient::of_data_folder(const config::Settings& settings) {
  const std::optional<std::string> url = server::PageAddressFile::read(settings.data_dir);
  // A server that was killed leaves its address behind, and another program may have that port by now.
  if (!url || server::platform::LockedFile::try_lock(std::filesystem::path(settings.data_dir) / "server.lock"))
    return std::nullopt;
  const auto address = protocol::HostPort::parse(url->substr(std::string_view("http://").size()));
  if (!address) return std::nullopt;
  return ServerClient{address->host, address->port, server::Access(settings).token()};
}

Json ServerClient::ask(const std::string& request, const std::string& body) const {
  constexpr std::size_t max_answer_bytes = std::size_t{64} * 1024 * 1024;
  ClientSocket socket(host, std::array{port});
  socket.write(fmt::format(
      "{} HTTP/1.1\r\nHost: {}\r\nAuthorization: Bearer {}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{}",
      request, socket.address(), printable(token), body.size(), body));
  const std::string answer = socket.read_to_end(std::chrono::steady_clock::now() + patience, max_answer_bytes);
  if (answer.starts_with("HTTP/1.1 204")) return Json::object();
  const std::size_t head_end = answer.find("\r\n\r\n");
  Json json = head_end == std::string::npos ? Json() : Json::parse(answer.substr(head_end + 4), nullptr, false);
  if (!answer.starts_with("HTTP/1.1 ") || !json.is_object())
    throw std::runtime_error(socket.address() + " is not Loftwire's HTTP port");
  if (!answer.starts_with("HTTP/1.1 2"))
    throw std::runtime_error(printable(json.value("error", "it was refused"), 1000));
  return json;
}

void announce_history_change(const config::Settings& settings) {
  try {
    if (const std::optional<ServerClient> server = ServerClient::of_data_folder(settings))
      server->ask("POST /api/v1/history/changed");
  } catch (const std::runtime_error& error) {
    fmt::print(stderr, "It is done, but the running server could not be told, so open pages may not show it: {}\n",
               error.what());
  }
}

}  // namespace loftwire::cli
