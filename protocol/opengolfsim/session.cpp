#include "protocol/opengolfsim/session.hpp"

#include <deque>

#include "protocol/monitor/json_protocol.hpp"
#include "protocol/monitor/paced_output.hpp"
#include "protocol/opengolfsim/messages.hpp"

namespace loftwire::protocol::opengolfsim {
namespace {

using monitor::Clock;

class Session final : public monitor::JsonProtocol {
 public:
  explicit Session(Clock::duration reply_gap) : reply_gap_(reply_gap) {}

  // The API sends a result when the ball has stopped. Ours goes at once, since it is also the only acknowledgement.
  std::string answer(const formats::Verdict& verdict, const std::optional<monitor::PlayedShot>& shot,
                     Clock::time_point /*now*/) override {
    const Unanswered message = unanswered_.front();
    std::string reply;
    if (shot) {
      reply = result_message(*shot, message.club_carry_m, message.metric);
    } else if (verdict.is_error() || verdict.kind == formats::Verdict::Kind::ignored) {
      reply = error_message(verdict.reason);
    } else if (message.is_shot) {
      reply = ack_message;
    }
    if (!reply.empty()) send(reply, true);
    skip_answer();
    return silenced() ? "" : reply;
  }

  void skip_answer() override {
    unanswered_.pop_front();
    tell_player();
  }

  void set_player(const monitor::PlayerInfo& player) override {
    player_ = player;
    tell_player();
  }

  void arm() override {}

  void announce_shot(const monitor::PlayedShot& shot) override {
    if (!closing()) send(result_message(shot, shot.club == player_.club ? player_.club_carry_m : 0, false));
  }

  void announce_error(std::string_view reason) override { send(error_message(reason)); }
  std::string refusal(std::string_view reason) const override { return error_message(reason) + '\n'; }

  std::optional<monitor::Output> next_output(Clock::time_point now) override { return output_.pop(now); }
  std::optional<Clock::time_point> next_deadline() const override { return output_.due(); }
  bool finished() const override { return input_finished() && unanswered_.empty() && output_.empty(); }

 private:
  struct Unanswered {
    bool is_shot = false;
    bool metric = false;
    double club_carry_m = 0;
  };

  formats::MonitorEvent read_object(std::string_view object) override {
    Message message = read_message(object);
    unanswered_.push_back({!message.event.button && !message.event.ready, message.metric, player_.club_carry_m});
    return std::move(message.event);
  }

  formats::MonitorEvent read_fault(formats::MonitorEvent malformed) override {
    if (silenced()) output_.clear();
    unanswered_.emplace_back();
    return malformed;
  }

  /// A stroke's change of player follows that stroke's result.
  void tell_player() {
    std::string message = player_message(player_);
    if (!unanswered_.empty() || message == told_of_player_) return;
    told_of_player_ = std::move(message);
    send(told_of_player_);
  }

  void send(const std::string& message, bool is_answer = false) {
    if (!silenced()) output_.push({message + '\n', is_answer}, reply_gap_);
  }

  Clock::duration reply_gap_;
  monitor::PlayerInfo player_;
  std::string told_of_player_ = player_message(player_);
  std::deque<Unanswered> unanswered_;
  monitor::PacedOutput output_;
};

}  // namespace

const monitor::ProtocolKind kind{.id = "opengolfsim",
                                 .name = "OpenGolfSim's API",
                                 .usual_port = 3111,
                                 .device_id = "OpenGolfSim",
                                 .has_bystanders = true,
                                 .make = [](const monitor::ReplyOptions& options,
                                            Clock::time_point /*now*/) -> std::unique_ptr<monitor::MonitorProtocol> {
                                   return std::make_unique<Session>(options.reply_gap);
                                 },
                                 .recognises = has_known_type};

}  // namespace loftwire::protocol::opengolfsim
