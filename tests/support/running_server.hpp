#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "tests/support/process.hpp"
#include "tests/support/socket.hpp"

namespace loftwire::test {

/// `loftwire serve` on free ports, with no gap between replies and no limit on the rate of shots. Unless the test
/// has stopped it, it must stop cleanly at the end, so that a sanitizer's finding fails the test.
class RunningServer {
 public:
  /// Each setting and each variable of the environment is KEY=VALUE.
  explicit RunningServer(const std::vector<std::string>& settings = {},
                         const std::vector<std::string>& environment = {}, const std::string& config_file = "");
  ~RunningServer();

  int monitor_port(std::size_t index = 0) const { return ports_.at("monitor_ports").at(index); }
  int stream_port() const { return ports_.at("stream_port"); }
  int http_port() const { return ports_.at("http_port"); }
  std::string token() const { return ports_.at("token"); }
  Process& process() { return process_; }

 private:
  Process process_;
  Json ports_;
};

/// An Open Connect shot.
std::string shot_text(double mph, double vla = 12, const std::string& device = "test");

/// A connector.
class TestMonitor {
 public:
  explicit TestMonitor(int port, const Socket::Options& options = {}) : socket(port, options) {}

  Json next_reply();
  /// The next reply with this code.
  Json reply_with(int code);
  /// The next 200 or 501.
  Json answer();
  /// Sends a message, and gives the code of its answer.
  int ask(std::string_view message);

  Socket socket;

 private:
  std::string unread_;
};

/// A client of the stream port.
class TestDisplay {
 public:
  /// Returns once it is greeted and, if `subscription` has fields, subscribed.
  explicit TestDisplay(int port, Json subscription = {}, const Socket::Options& options = {});

  /// Nothing once the server has closed.
  std::optional<Json> next();
  /// Every message up to and including the next of this type.
  std::vector<Json> until(std::string_view type);
  Json next_of(std::string_view type) { return until(type).back(); }
  void send(const Json& message) const { socket.send(message.dump() + "\n"); }

  Socket socket;
  Json hello;

 private:
  std::string unread_;
  std::size_t read_from_ = 0;
};

std::vector<Json> of_type(const std::vector<Json>& messages, std::string_view type);

/// The ball speed of a `shot` or `summary`.
double mph_of(const Json& message);

}  // namespace loftwire::test
