#include "protocol/e6/session.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "protocol/e6/messages.hpp"
#include "protocol/monitor/json_protocol.hpp"
#include "protocol/monitor/paced_output.hpp"

namespace loftwire::protocol::e6 {
namespace {

using monitor::Clock;
using Kind = formats::MonitorEvent::Kind;

constexpr std::chrono::seconds ping_interval{10};
constexpr auto known_types = std::to_array<std::string_view>(
    {"Handshake", "Challenge", "SetClubType", "SetBallData", "SetClubData", "SendShot", "Pong", "Disconnect"});

/// Our own spelling of a type that we know, and otherwise the type as it was sent.
std::string spelled_type(std::string_view sent) {
  const auto* found = std::ranges::find(known_types, lower_case(trimmed(sent)), lower_case);
  return found == known_types.end() ? printable(sent, 64) : std::string(*found);
}

bool has_known_type(std::string_view object) {
  return std::ranges::count(known_types, spelled_type(monitor::member_text(object, "Type"))) > 0;
}

class Session final : public monitor::JsonProtocol {
 public:
  Session(Clock::duration reply_gap, Clock::time_point now) : reply_gap_(reply_gap), next_ping_(now + ping_interval) {}

  std::string answer(const formats::Verdict& verdict, const std::optional<monitor::PlayedShot>& shot,
                     Clock::time_point /*now*/) override {
    const std::string type = std::move(unanswered_.front());
    skip_answer();
    if (silenced()) return {};
    std::string reply = reply_to(type);
    if (!reply.empty()) output_.push({reply, true}, reply_gap_);
    if (shot) {
      command(shot_complete_message(*shot));
      command(command_message("Disarm"));
    }
    // PiTrac sends nothing until it is armed, and disarms itself after each shot, whatever became of that.
    if (type == "Challenge" || type == "SendShot" || verdict.is_error()) arm();
    return reply;
  }

  void skip_answer() override { unanswered_.pop_front(); }
  void set_player(const monitor::PlayerInfo& /*player*/) override {}
  void arm() override { command(command_message("Arm")); }
  std::string refusal(std::string_view reason) const override { return ack_message("Handshake", reason); }

  // A device that does not answer a ping is kept: TCP finds one that has vanished.
  std::optional<monitor::Output> next_output(Clock::time_point now) override {
    if (!closing() && now >= next_ping_) {
      next_ping_ = now + ping_interval;
      if (output_.empty() && unanswered_.empty()) command(command_message("Ping"));
    }
    return output_.pop(now);
  }

  std::optional<Clock::time_point> next_deadline() const override {
    return monitor::earliest({output_.due(), closing() ? std::nullopt : std::optional(next_ping_)});
  }

  bool finished() const override { return input_finished() && unanswered_.empty() && output_.empty(); }

 private:
  static std::string reply_to(const std::string& type) {
    if (type == "Handshake") return std::string(handshake_message);
    if (type == "Challenge") return std::string(authentication_message);
    return type.empty() || type == "Pong" || type == "Disconnect" ? "" : ack_message(type);
  }

  formats::MonitorEvent read_object(std::string_view object) override {
    try {
      const formats::JsonFields fields(object);
      const std::string type = spelled_type(fields.text({}, "Type"));
      if (type.empty()) throw InputError("the message has no Type");
      unanswered_.push_back(type);
      return read_typed(type, fields, object);
    } catch (const InputError& error) {
      return read_fault(monitor::malformed_event(error.what(), object));
    }
  }

  formats::MonitorEvent read_fault(formats::MonitorEvent malformed) override {
    if (silenced()) output_.clear();
    unanswered_.emplace_back();
    return malformed;
  }

  formats::MonitorEvent read_typed(const std::string& type, const formats::JsonFields& fields,
                                   std::string_view object) {
    formats::MonitorEvent status{.raw = std::string(object)};
    if (type == "SendShot") return take_held_shot(object);
    if (type == "SetBallData") {
      held_ball_ = read_ball_data(fields);
      held_ball_->raw = object;
    } else if (type == "SetClubData") {
      held_club_ = read_club_data(fields);
      held_club_raw_ = object;
    } else if (type == "SetClubType") {
      const std::string name = fields.text({}, "ClubType");
      status.club = golf::parse_club(name);
      status.note =
          (status.club ? "It chose the club " : "It chose a club that Loftwire does not know: ") + printable(name, 32);
    } else if (type == "Challenge") {
      // The response may be made from a vendor's secret, so the doctor and its reports must not keep it.
      status.raw = R"({"Type":"Challenge"})";
      status.ready = true;
    } else if (type == "Disconnect") {
      hang_up();
    }
    return status;
  }

  /// Its raw text is all the messages that made it, so that only the same shot again counts as a resend.
  formats::MonitorEvent take_held_shot(std::string_view object) {
    formats::MonitorEvent event =
        std::exchange(held_ball_, std::nullopt)
            .value_or(formats::MonitorEvent{.kind = Kind::unreadable_shot,
                                            .problem = "SendShot came with no SetBallData before it"});
    event.club_data = std::exchange(held_club_, {});
    event.raw.append(std::exchange(held_club_raw_, {})).append(object);
    return event;
  }

  /// The bridges that Garmin's app is known to work with keep their commands 300 ms apart.
  void command(std::string message) { output_.push({std::move(message)}, 3 * reply_gap_); }

  Clock::duration reply_gap_;
  Clock::time_point next_ping_;
  std::optional<formats::MonitorEvent> held_ball_;
  golf::ClubData held_club_;
  std::string held_club_raw_;
  std::deque<std::string> unanswered_;  ///< The type of each. It is empty for a malformed message.
  monitor::PacedOutput output_;
};

}  // namespace

const monitor::ProtocolKind kind{.id = "e6",
                                 .name = "E6 Connect",
                                 .usual_port = 2483,
                                 .device_id = "E6",
                                 .make = [](const monitor::ReplyOptions& options,
                                            Clock::time_point now) -> std::unique_ptr<monitor::MonitorProtocol> {
                                   return std::make_unique<Session>(options.reply_gap, now);
                                 },
                                 .recognises = has_known_type};

}  // namespace loftwire::protocol::e6
