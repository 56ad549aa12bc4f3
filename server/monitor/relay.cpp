#include "server/monitor/relay.hpp"

#include <utility>

#include "base/error.hpp"
#include "formats/monitor/json_framer.hpp"

namespace loftwire::server {

/// The far end. The relay's dialer owns it, so it never outlives the relay.
class Relay::Simulator final : public Peer {
 public:
  Simulator(Relay& relay, Connection& connection) : relay_(relay), connection_(connection) {}

  void on_bytes(std::string_view bytes) override {
    relay_.listener_.on_relayed_bytes(bytes);
    framer_.feed(bytes);
    while (const std::optional<formats::JsonFrame> frame = framer_.next()) {
      try {
        relay_.listener_.on_relayed_reply(protocol::openconnect::read_reply(frame->bytes), frame->bytes);
      } catch (const InputError&) {
        continue;  // It has been passed on, which is all that a relay owes it.
      }
    }
  }
  void on_end_of_input() override { connection_.abort("it closed the connection"); }
  void on_drained() override {}
  void on_deadline() override {}
  void on_shutdown() override {}
  void on_closed(std::string_view reason) override {
    relay_.connection_ = nullptr;
    relay_.change_to(State::down, std::string(reason));
  }

 private:
  Relay& relay_;
  Connection& connection_;
  formats::JsonFramer framer_;
};

Relay::Relay(EventLoop& loop, Listener& listener, DialCheck reason_to_refuse)
    : loop_(loop),
      listener_(listener),
      dial_check_(std::move(reason_to_refuse)),
      patience_(loop, [this] { change_to(State::down, "it has not answered yet"); }) {}

void Relay::point_at(const std::string& address) {
  if (address == address_) return;
  address_ = address;
  connection_ = nullptr;
  dialer_.reset();
  if (address.empty()) return change_to(State::off);

  const auto make_peer = [this](Connection& connection) {
    connection_ = &connection;
    change_to(State::up);
    return std::make_unique<Simulator>(*this, connection);
  };
  dialer_.emplace(loop_,
                  Dialer::Plan{protocol::HostPort::parse(address).value(), make_peer,
                               [this](const std::string& reason) { change_to(State::down, reason); }, dial_check_});
  change_to(State::starting);
  patience_.set(Clock::now() + std::chrono::seconds(1));
}

void Relay::pass_on(std::size_t unsettled) {
  unsettled_ = std::min(unsettled, waiting_.size());
  const std::size_t whole = waiting_.size() - unsettled_;
  if (whole == 0) return;
  if (state_ == State::starting) {
    if (whole <= formats::max_message_bytes) return;
    return change_to(State::down, "it has not answered yet");
  }
  // A shot must not wait in line for a simulator that has stopped reading.
  if (connection_ != nullptr && connection_->busy()) connection_->abort("it has stopped reading");
  if (connection_ != nullptr) connection_->write(std::string_view(waiting_).substr(0, whole));
  waiting_.erase(0, whole);
}

void Relay::interject(std::string_view message) {
  if (connection_ != nullptr && !connection_->busy()) connection_->write(message);
}

void Relay::change_to(State state, std::string problem) {
  patience_.set(std::nullopt);
  problem_ = std::move(problem);
  const State before = std::exchange(state_, state);
  if (before == State::starting) pass_on(unsettled_);
  if (before != state) listener_.on_relay_change(before);
}

}  // namespace loftwire::server
