#include "protocol/putting/session.hpp"

#include <utility>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "formats/monitor/figures.hpp"
#include "physics/units.hpp"
#include "protocol/http/request_parser.hpp"
#include "protocol/monitor/json_protocol.hpp"

namespace loftwire::protocol::putting {
namespace {

using monitor::Clock;
using Kind = formats::MonitorEvent::Kind;

formats::MonitorEvent read_putt(std::string_view body) {
  const std::size_t start = body.find('{');
  if (start == std::string_view::npos) return monitor::malformed_event("the request's body is not a JSON object", body);
  formats::MonitorEvent event{.kind = Kind::malformed,
                              .raw = std::string(body),
                              .names = {"BallSpeed", "none is sent", "LaunchDirection", "none is sent"},
                              .is_rolling_putt = true};
  try {
    const formats::JsonFields fields(body.substr(start));
    event.kind = Kind::unreadable_shot;
    const std::optional<double> speed_mph = flight_figure(fields, "ballData", "BallSpeed", "ball speed");
    if (!speed_mph) throw InputError("ball speed (ballData.BallSpeed) is missing");
    event.sent_speed = *speed_mph;
    event.launch = {.speed_mps = *speed_mph * physics::units::mph,
                    .vla_deg = 0,
                    .hla_deg = flight_figure(fields, "ballData", "LaunchDirection", "launch direction"),
                    .spin = {.total_rpm = 0}};
    event.kind = Kind::shot;
  } catch (const InputError& error) {
    event.problem = error.what();
  }
  return event;
}

/// Every answer has a `result`, since the client crashes on one that has not.
std::string http_answer(int status, std::string_view result) {
  JsonWriter out;
  const auto response =
      http::Response::json(out.begin_object().key("result").string(result).end_object().take(), status);
  return http::head_of(response, {}) + response.body;
}

std::size_t admit_putt(const http::Request& request) {
  // Any web page can make a browser post here, and every browser then says so with this header.
  if (request.headers.contains("origin"))
    throw http::StatusError(403, "a request with an Origin comes from a web page, and is refused");
  if (request.method != "POST") throw http::StatusError(400, "this port takes only a putting webcam's POST");
  return formats::max_message_bytes;
}

class Session final : public monitor::MonitorProtocol {
 public:
  void feed(std::string_view bytes) override {
    if (closing()) return;
    start_.append(bytes.substr(0, kept_start_bytes - start_.size()));
    try {
      if (const std::optional<http::Request> request = parser_.next(bytes)) give(read_putt(request->body), 200);
    } catch (const http::StatusError& error) {
      give(monitor::malformed_event(printable(error.what()), start_), error.status());
    }
  }

  void end_of_input() override {
    if (mid_message()) give_up();
    if (state_ == State::reading) state_ = State::answered;
  }

  std::optional<formats::MonitorEvent> next_event() override { return std::exchange(event_, std::nullopt); }

  std::optional<formats::MonitorEvent> abandon_message() override {
    if (mid_message()) give_up();
    return next_event();
  }

  bool mid_message() const override { return state_ == State::reading && parser_.mid_request(); }
  std::size_t unread_bytes() const override { return 0; }

  // A putt that was not played still gets a 200, with the reason, as it does from the receivers that the client knows.
  std::string answer(const formats::Verdict& verdict, const std::optional<monitor::PlayedShot>& /*shot*/,
                     Clock::time_point /*now*/) override {
    skip_answer();
    output_ = monitor::Output{http_answer(status_, verdict.reason.empty() ? "Success" : verdict.reason), true};
    return output_->bytes.substr(output_->bytes.find('{'));
  }

  void skip_answer() override { state_ = State::answered; }
  void set_player(const monitor::PlayerInfo& /*player*/) override {}
  void arm() override {}
  std::string refusal(std::string_view reason) const override { return http_answer(503, reason); }

  std::optional<monitor::Output> next_output(Clock::time_point /*now*/) override {
    return std::exchange(output_, std::nullopt);
  }
  std::optional<Clock::time_point> next_deadline() const override {
    return output_ ? std::optional(Clock::time_point{}) : std::nullopt;
  }
  bool closing() const override { return state_ != State::reading; }
  bool finished() const override { return state_ == State::answered && !output_; }

 private:
  enum class State { reading, answering, answered };
  static constexpr std::size_t kept_start_bytes = 2048;

  void give(formats::MonitorEvent event, int status) {
    event_ = std::move(event);
    status_ = status;
    state_ = State::answering;
  }

  void give_up() { give(monitor::malformed_event("the request stopped before its end", start_), 408); }

  http::RequestParser parser_{admit_putt};
  std::string start_;  ///< Of the request, to show what it was if it cannot be read.
  State state_ = State::reading;
  std::optional<formats::MonitorEvent> event_;
  int status_ = 200;
  std::optional<monitor::Output> output_;
};

}  // namespace

const monitor::ProtocolKind kind{
    .id = "putting",
    .name = "webcam putting",
    .usual_port = 8888,
    .device_id = "Putting webcam",
    .joins_a_monitor = true,
    .make = [](const monitor::ReplyOptions& /*options*/, Clock::time_point /*now*/)
        -> std::unique_ptr<monitor::MonitorProtocol> { return std::make_unique<Session>(); },
    .recognises = [](std::string_view message) { return message.starts_with("POST /putting"); }};

}  // namespace loftwire::protocol::putting
