#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "formats/monitor/openconnect_message.hpp"
#include "protocol/monitor/json_protocol.hpp"
#include "protocol/openconnect/reply_queue.hpp"

namespace loftwire::protocol::openconnect {

/// From the answer to the last ball or club message to the 201 and 202 that arm the monitor again. Sooner can freeze a
/// Square.
inline constexpr std::chrono::seconds rearm_delay{3};
/// How often the 201 and 202 are repeated until the first shot, for a device that joins its bridge late.
inline constexpr std::chrono::seconds ready_interval{10};

using monitor::ReplyOptions;

extern const monitor::ProtocolKind kind;

/// GSPro Open Connect v1.
class Session final : public monitor::JsonProtocol {
 public:
  /// Queues the greeting.
  Session(const ReplyOptions& options, Clock::time_point now);

  void end_of_input() override;
  std::string answer(const formats::Verdict& verdict, const std::optional<monitor::PlayedShot>& shot,
                     Clock::time_point now) override;
  void skip_answer() override;
  void set_player(const monitor::PlayerInfo& player) override;
  void arm() override;
  std::string refusal(std::string_view reason) const override { return error_reply(reason); }

  std::optional<monitor::Output> next_output(Clock::time_point now) override;
  std::optional<Clock::time_point> next_deadline() const override;
  bool finished() const override { return input_finished() && unanswered_.empty() && replies_.empty(); }

 private:
  struct Unanswered {
    formats::OpenConnectMessage::Claim claim;
    bool is_shot;
  };

  formats::MonitorEvent read_object(std::string_view object) override;
  formats::MonitorEvent read_fault(formats::MonitorEvent malformed) override;
  formats::MonitorEvent await_answer(formats::OpenConnectMessage message);

  std::string terminator_;
  monitor::PlayerInfo player_;
  std::deque<Unanswered> unanswered_;  ///< The events that were given, oldest first.
  ReplyQueue replies_;
  std::optional<Clock::time_point> repeat_greeting_at_;
  std::optional<Clock::time_point> rearm_at_;
};

}  // namespace loftwire::protocol::openconnect
