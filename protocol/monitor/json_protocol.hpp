#pragma once

#include "formats/monitor/json_framer.hpp"
#include "protocol/monitor/monitor_protocol.hpp"

namespace loftwire::protocol::monitor {

/// The reading half of a protocol whose messages are JSON objects, with or without anything between them.
class JsonProtocol : public MonitorProtocol {
 public:
  void feed(std::string_view bytes) final;
  void end_of_input() override { closing_ = true; }
  std::optional<formats::MonitorEvent> next_event() final;
  std::optional<formats::MonitorEvent> abandon_message() final;
  bool mid_message() const final { return !hung_up_ && framer_.mid_object(); }
  std::size_t unread_bytes() const final { return framer_.held(); }
  bool closing() const final { return closing_; }

 protected:
  /// Each event comes from one of these two. The second is given the event for what is no whole object.
  virtual formats::MonitorEvent read_object(std::string_view object) = 0;
  virtual formats::MonitorEvent read_fault(formats::MonitorEvent malformed) = 0;

  /// Ends the input, and passes over whatever is still unread.
  void hang_up();
  /// Whether the input has ended, and all its events have been given.
  bool input_finished() const { return hung_up_ || (closing_ && framer_.drained() && !framer_.mid_object()); }
  /// It opened with an HTTP request, so a web page may be reading, and must be told nothing more.
  bool silenced() const { return silenced_; }

 private:
  formats::JsonFramer framer_;
  bool closing_ = false;
  bool hung_up_ = false;
  bool silenced_ = false;
};

formats::MonitorEvent malformed_event(std::string problem, std::string_view raw);

/// The text of a top-level member of a message, whatever the case of its key. Empty if it has none, or is broken.
std::string member_text(std::string_view message, std::string_view key);

}  // namespace loftwire::protocol::monitor
