#include "tests/support/running_server.hpp"

#include <csignal>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "physics/units.hpp"

namespace loftwire::test {
namespace {

std::vector<std::string> serve_arguments(const std::vector<std::string>& settings, const std::string& config_file) {
  std::vector<std::string> all{"bind=127.0.0.1",         "monitor.ports=0",
                               "stream.port=0",          "http.port=0",
                               "monitor.reply_gap_ms=0", "monitor.max_shots_per_second=0",
                               "ratings.on_upload=false"};
  all.insert(all.end(), settings.begin(), settings.end());
  std::vector<std::string> arguments{"serve", "--format", "json"};
  for (const std::string& setting : all) arguments.insert(arguments.end(), {"--set", setting});
  if (!config_file.empty()) arguments.insert(arguments.end(), {"--config", config_file});
  return arguments;
}

}  // namespace

RunningServer::RunningServer(const std::vector<std::string>& settings, const std::vector<std::string>& environment,
                             const std::string& config_file)
    : process_(serve_arguments(settings, config_file), "", environment) {
  try {
    ports_ = Json::parse(process_.out().wait_for("\n"));
  } catch (const std::runtime_error&) {
    throw std::runtime_error("the server did not start: " + process_.err().all());
  }
}

RunningServer::~RunningServer() {
  if (process_.pid() == 0) return;
  process_.signal(SIGTERM);
  EXPECT_EQ(process_.wait(), 0) << process_.err().all();
}

std::string shot_text(double mph, double vla, const std::string& device) {
  return fmt::format(R"({{"DeviceID":{},"BallData":{{"Speed":{},"VLA":{},"HLA":1,"TotalSpin":2800,"SpinAxis":5}},)"
                     R"("ShotDataOptions":{{"ContainsBallData":true}}}})",
                     Json(device).dump(), mph, vla);
}

Json TestMonitor::next_reply() {
  for (std::size_t end = 0, depth = 0;; ++end) {
    if (end == unread_.size()) unread_ += socket.receive();
    if (end == unread_.size()) throw std::runtime_error("the server closed the monitor's connection");
    if (unread_[end] == '{') ++depth;
    if (unread_[end] != '}' || --depth > 0) continue;
    Json reply = Json::parse(unread_.substr(0, end + 1));
    unread_.erase(0, end + 1);
    return reply;
  }
}

Json TestMonitor::reply_with(int code) {
  Json reply = next_reply();
  while (reply["Code"] != code) reply = next_reply();
  return reply;
}

Json TestMonitor::answer() {
  Json reply = next_reply();
  const auto unprompted = [](int code) { return code == 201 || code == 202; };
  while (unprompted(reply["Code"])) reply = next_reply();
  return reply;
}

int TestMonitor::ask(std::string_view message) {
  socket.send(message);
  return answer()["Code"];
}

TestDisplay::TestDisplay(int port, Json subscription, const Socket::Options& options) : socket(port, options) {
  hello = next_of("hello");
  if (subscription.empty()) return;
  subscription["type"] = "subscribe";
  send(subscription);
  until("subscribed");
}

std::optional<Json> TestDisplay::next() {
  while (unread_.find('\n', read_from_) == std::string::npos) {
    const std::string more = socket.receive();
    if (more.empty()) return std::nullopt;
    unread_ = unread_.substr(std::exchange(read_from_, 0)) + more;
  }
  const std::size_t start = std::exchange(read_from_, unread_.find('\n', read_from_) + 1);
  return Json::parse(std::string_view(unread_).substr(start, read_from_ - start));
}

std::vector<Json> TestDisplay::until(std::string_view type) {
  std::vector<Json> seen;
  while (seen.empty() || seen.back()["type"] != type) {
    std::optional<Json> message = next();
    if (!message) throw std::runtime_error(fmt::format("the stream ended before a message of type {}", type));
    seen.push_back(std::move(*message));
  }
  return seen;
}

std::vector<Json> of_type(const std::vector<Json>& messages, std::string_view type) {
  std::vector<Json> chosen;
  std::copy_if(messages.begin(), messages.end(), std::back_inserter(chosen),
               [&](const Json& message) { return message["type"] == type; });
  return chosen;
}

double mph_of(const Json& message) {
  return std::round(message["launch"]["speed_mps"].get<double>() / physics::units::mph * 1e4) / 1e4;
}

}  // namespace loftwire::test
