#include "protocol/http/request_parser.hpp"

#include <algorithm>
#include <exception>

#include <fmt/core.h>
#include <llhttp.h>

#include "base/text.hpp"

namespace loftwire::protocol::http {
namespace {

/// RFC 9112, section 3.2. Repeated headers have been joined by commas, which no host has.
void check_host_header(const Request& request) {
  const std::string_view host = request.header("host");
  if (host.empty() && !request.http_1_0) throw StatusError(400, "the Host header is missing");
  if (host.find_first_of(", \t@") != std::string_view::npos)
    throw StatusError(400, "the Host header must name one host");
}

/// RFC 9112, sections 6.1 and 6.3. Unless chunked is the last coding, nothing says where the body ends.
void check_transfer_codings(const Request& request) {
  if (!request.headers.contains("transfer-encoding")) return;
  if (request.http_1_0) throw StatusError(400, "HTTP/1.0 has no Transfer-Encoding");
  std::vector<std::string> codings;
  for (const std::string_view entry : split(request.header("transfer-encoding"), ',')) {
    if (!trimmed(entry).empty()) codings.push_back(lower_case(trimmed(entry)));
  }
  if (std::ranges::count(codings, "chunked") != 1 || codings.back() != "chunked") {
    throw StatusError(400, "Transfer-Encoding must name chunked once, and last");
  }
  if (codings.size() > 1) {
    throw StatusError(501, fmt::format("the transfer coding \"{}\" is not supported", printable(codings.front(), 40)));
  }
}

}  // namespace

struct RequestParser::State {
  void add_target(std::string_view piece) {
    if ((head_bytes += piece.size()) > max_head_bytes) {
      throw StatusError(414, fmt::format("the address is over {} KiB", max_head_bytes / 1024));
    }
    target += piece;
  }

  void add_name(std::string_view piece) { name += counted(piece); }
  void add_value(std::string_view piece) { value += counted(piece); }

  std::string_view counted(std::string_view piece) {
    if ((head_bytes += piece.size()) > max_head_bytes) {
      throw StatusError(431, fmt::format("the headers are over {} KiB", max_head_bytes / 1024));
    }
    return piece;
  }

  void end_header() {
    if (++header_count > max_headers)
      throw StatusError(431, fmt::format("there are more than {} headers", max_headers));
    // What comes after the body is a trailer, which has passed no check.
    if (request.method.empty()) {
      const auto [place, first] = request.headers.try_emplace(lower_case(name));
      place->second.append(first ? "" : ", ").append(trimmed(value));
    }
    name.clear();
    value.clear();
  }

  void end_head() {
    request.method = llhttp_method_name(static_cast<llhttp_method_t>(parser.method));
    if (parser.http_major != 1) throw StatusError(505, "only HTTP/1.1 and HTTP/1.0 are spoken");
    request.http_1_0 = parser.http_minor == 0;
    request.keep_alive = llhttp_should_keep_alive(&parser) != 0;
    request.upgrade = parser.upgrade != 0 && !request.http_1_0;
    // "OPTIONS *" asks about the server as a whole, and has no path.
    if (target != "*" || request.method != "OPTIONS") request.set_target(target);
    check_host_header(request);
    check_transfer_codings(request);
    // An upgrade that we will not make, such as curl's offer of HTTP/2, is an ordinary request with a body.
    parser.upgrade = 0;
    max_body_bytes = admit(request);
    if ((parser.flags & F_CONTENT_LENGTH) != 0) check_body_size(parser.content_length);
  }

  void add_body(std::string_view piece) {
    check_body_size(request.body.size() + piece.size());
    request.body += piece;
  }

  void check_body_size(std::uint64_t bytes) const {
    if (bytes > max_body_bytes) throw StatusError(413, fmt::format("the body is over {} KiB", max_body_bytes / 1024));
  }

  /// An exception must not pass through llhttp, which is C.
  template <auto Step, typename... Piece>
  static int call(llhttp_t* from, Piece... piece) {
    State& state = *static_cast<State*>(from->data);
    try {
      if constexpr (sizeof...(piece) == 0) {
        (state.*Step)();
      } else {
        (state.*Step)(std::string_view(piece...));
      }
      return 0;
    } catch (...) {
      state.failure = std::current_exception();
      return -1;
    }
  }

  Admit admit;
  llhttp_settings_t settings{};
  llhttp_t parser{};
  std::exception_ptr failure;
  Request request;
  std::string target;
  std::string name;
  std::string value;
  std::size_t head_bytes = 0;
  std::size_t header_count = 0;
  std::size_t max_body_bytes = 0;
  bool begun = false;
};

RequestParser::RequestParser(Admit admit) : state_(new State{std::move(admit)}) {
  llhttp_settings_t& settings = state_->settings;
  settings.on_url = State::call<&State::add_target, const char*, std::size_t>;
  settings.on_header_field = State::call<&State::add_name, const char*, std::size_t>;
  settings.on_header_value = State::call<&State::add_value, const char*, std::size_t>;
  settings.on_header_value_complete = State::call<&State::end_header>;
  settings.on_headers_complete = State::call<&State::end_head>;
  settings.on_body = State::call<&State::add_body, const char*, std::size_t>;
  settings.on_message_complete = [](llhttp_t* /*parser*/) -> int { return HPE_PAUSED; };
  llhttp_init(&state_->parser, HTTP_REQUEST, &settings);
  state_->parser.data = state_.get();
}

RequestParser::~RequestParser() = default;

std::optional<Request> RequestParser::next(std::string_view& input) {
  State& state = *state_;
  if (input.empty()) return std::nullopt;
  state.begun = true;
  const llhttp_errno_t outcome = llhttp_execute(&state.parser, input.data(), input.size());
  if (state.failure) std::rethrow_exception(state.failure);
  if (outcome == HPE_OK) {
    input = {};
    return std::nullopt;
  }
  if (outcome != HPE_PAUSED)
    throw StatusError(400, fmt::format("not valid HTTP: {}", llhttp_get_error_reason(&state.parser)));
  input.remove_prefix(llhttp_get_error_pos(&state.parser) - input.data());
  llhttp_reset(&state.parser);
  state.target.clear();
  state.head_bytes = state.header_count = 0;
  state.begun = false;
  return std::exchange(state.request, {});
}

bool RequestParser::mid_request() const { return state_->begun; }

}  // namespace loftwire::protocol::http
