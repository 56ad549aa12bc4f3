#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "formats/monitor/json_framer.hpp"
#include "formats/monitor/openconnect_message.hpp"
#include "protocol/monitor/monitor_protocol.hpp"
#include "protocol/openconnect/reply_queue.hpp"

namespace loftwire::protocol::openconnect {

/// From the answer to the last ball or club message to the 201 and 202 that arm the monitor again. Sooner can freeze a
/// Square.
inline constexpr std::chrono::seconds rearm_delay{3};
/// How often the 202 is repeated to a client that has sent nothing.
inline constexpr std::chrono::seconds ready_interval{10};

struct ReplyOptions {
  /// The pause between writes. Shorter risks two replies in one read; longer delays acknowledgements.
  Clock::duration reply_gap = std::chrono::milliseconds(100);
  /// What follows each reply. Most connectors need nothing there.
  std::string terminator;
};

/// GSPro Open Connect v1.
class Session final : public monitor::MonitorProtocol {
 public:
  /// Queues the greeting.
  Session(const ReplyOptions& options, Clock::time_point now);

  void feed(std::string_view bytes) override;
  void end_of_input() override;
  std::optional<formats::MonitorEvent> next_event() override;
  std::optional<formats::MonitorEvent> abandon_message() override;
  bool mid_message() const override { return framer_.mid_object(); }
  std::size_t unread_bytes() const override { return framer_.held(); }

  std::string answer(const formats::Verdict& verdict, Clock::time_point now) override;
  void skip_answer() override;
  void set_player(const monitor::PlayerInfo& player) override;
  void arm() override;
  std::string refusal(std::string_view reason) const override { return error_reply(reason); }

  std::optional<monitor::Output> next_output(Clock::time_point now) override;
  std::optional<Clock::time_point> next_deadline() const override;

  bool closing() const override { return closing_; }
  bool finished() const override;

 private:
  formats::MonitorEvent await_answer(formats::OpenConnectMessage message);

  std::string terminator_;
  monitor::PlayerInfo player_;
  formats::JsonFramer framer_;
  std::deque<formats::OpenConnectMessage::Claim> unanswered_;  ///< Of the events that were given, oldest first.
  ReplyQueue replies_;
  std::optional<Clock::time_point> repeat_ready_at_;
  std::optional<Clock::time_point> rearm_at_;
  bool closing_ = false;
  bool silenced_ = false;  ///< It opened with an HTTP request, so a web page may be reading, and is told nothing.
};

}  // namespace loftwire::protocol::openconnect
