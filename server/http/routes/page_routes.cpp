#include <array>
#include <filesystem>
#include <set>

#include <fmt/format.h>

#include "config/embedded.hpp"
#include "config/file.hpp"
#include "server/http/routes/routes.hpp"

namespace loftwire::server {
namespace {

namespace http = protocol::http;

constexpr auto views =
    std::to_array<std::string_view>({"", "tiles", "remote", "overlay", "wall", "history", "players", "doctor", "setup",
                                     "settings", "desk", "events", "practice", "compare", "report"});

std::string content_type_of(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  return name.ends_with(".svg") ? "image/svg+xml" : "application/octet-stream";
}

std::string_view embedded_page_file(std::string_view name) {
  for (const config::EmbeddedFile& file : config::web_files()) {
    if (file.name == name) return file.bytes;
  }
  throw std::logic_error(fmt::format("the build did not embed {}", name));
}

/// The page may call this server and the map services, and nothing else.
std::string content_policy(const config::MapSettings& maps) {
  std::set<std::string> origins;
  for (const auto& [key, url] : maps.urls()) {
    if (!url.empty()) origins.insert(" " + config::origin_of(url));
  }
  return fmt::format(
      "default-src 'self'; connect-src 'self'{}; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
      "media-src 'self' blob:; "
      "font-src 'self' data:; base-uri 'none'; frame-ancestors 'self'",
      fmt::join(origins, ""));
}

/// A browser keeps the file, and asks each time whether it has changed: an upgrade shows at once.
http::Response page_file(const std::string& name, const config::Settings& settings, const http::Request& request) {
  constexpr std::size_t max_file_bytes = std::size_t{16} * 1024 * 1024;
  http::Response response{.content_type = content_type_of(name),
                          .headers = {{"Cache-Control", "no-cache"},
                                      {"Vary", "Accept-Encoding"},
                                      {"Referrer-Policy", "no-referrer"},
                                      {"Content-Security-Policy", content_policy(settings.maps)}}};
  if (!settings.http.web_dir.empty()) {
    response.body = config::read_file(std::filesystem::path(settings.http.web_dir) / name, max_file_bytes);
    return response;
  }
  const bool compressed = request.header_has("accept-encoding", "gzip");
  const std::string_view packed = embedded_page_file(name + ".gz");
  const std::string tag = fmt::format("\"{:x}{}\"", std::hash<std::string_view>()(packed), compressed ? "-gzip" : "");
  response.headers.emplace_back("ETag", tag);
  if (request.header("if-none-match").find(tag) != std::string_view::npos) {
    response.status = 304;
    return response;
  }
  if (compressed) response.headers.emplace_back("Content-Encoding", "gzip");
  response.body = compressed ? packed : embedded_page_file(name);
  return response;
}

}  // namespace

void add_page_routes(Router& router, const config::Settings& settings) {
  const auto serve = [&](std::string_view path, std::string_view file) {
    router.add(fmt::format("GET /{}", path), Needs::nothing, [&settings, name = std::string(file)](const Call& call) {
      return page_file(name, settings, call.request);
    });
  };
  for (const std::string_view view : views) serve(view, "index.html");
  serve("manual", "manual.html");
  for (const config::EmbeddedFile& file : config::web_files()) {
    if (!file.name.ends_with(".gz")) serve(file.name, file.name);
  }
}

}  // namespace loftwire::server
