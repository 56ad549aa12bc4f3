#include "protocol/http/request_parser.hpp"

#include <exception>

#include <fmt/core.h>
#include <llhttp.h>

#include "base/text.hpp"

namespace loftwire::protocol::http {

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
    request.keep_alive = llhttp_should_keep_alive(&parser) != 0;
    request.upgrade = parser.upgrade != 0;
    request.set_target(target);
    if (parser.http_minor > 0 && request.header("host").empty()) throw StatusError(400, "the Host header is missing");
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
