#include "server/monitor/relay.hpp"

#include <utility>

#include "protocol/input_error.hpp"
#include "protocol/openconnect/framer.hpp"

namespace loftwire::server {

/// The far end. The relay's dialer owns it, so it never outlives the relay.
class Relay::Simulator final : public Peer {
 public:
  Simulator(Relay& relay, Link& link) : relay_(relay), link_(link) {}

  void on_bytes(std::string_view bytes) override {
    relay_.listener_.on_relayed_bytes(bytes);
    framer_.feed(bytes);
    while (const std::optional<protocol::openconnect::Frame> frame = framer_.next()) {
      try {
        relay_.listener_.on_relayed_reply(protocol::openconnect::read_reply(frame->bytes), frame->bytes);
      } catch (const protocol::InputError&) {
        continue;  // It has been passed on, which is all that a relay owes it.
      }
    }
  }
  void on_end_of_input() override { link_.abort("it closed the connection"); }
  void on_drained() override {}
  void on_deadline() override {}
  void on_shutdown() override {}
  void on_closed(std::string_view reason) override {
    relay_.link_ = nullptr;
    relay_.change_to(State::down, std::string(reason));
  }

 private:
  Relay& relay_;
  Link& link_;
  protocol::openconnect::Framer framer_;
};

Relay::Relay(EventLoop& loop, Listener& listener, Objection objection)
    : loop_(loop),
      listener_(listener),
      objection_(std::move(objection)),
      patience_(loop, [this] { change_to(State::down, "it has not answered yet"); }) {}

void Relay::point_at(const std::string& address) {
  if (address == address_) return;
  address_ = address;
  link_ = nullptr;
  dialer_.reset();
  if (address.empty()) return change_to(State::off);

  const auto make_peer = [this](Link& link) {
    link_ = &link;
    change_to(State::up);
    return std::make_unique<Simulator>(*this, link);
  };
  dialer_.emplace(loop_,
                  Dialer::Plan{protocol::HostPort::parse(address).value(), make_peer,
                               [this](const std::string& reason) { change_to(State::down, reason); }, objection_});
  change_to(State::starting);
  patience_.set(Clock::now() + std::chrono::seconds(1));
}

void Relay::pass_on(std::size_t unsettled) {
  unsettled_ = std::min(unsettled, waiting_.size());
  const std::size_t whole = waiting_.size() - unsettled_;
  if (whole == 0) return;
  if (state_ == State::starting) {
    if (whole <= protocol::openconnect::max_object_bytes) return;
    return change_to(State::down, "it has not answered yet");
  }
  // A shot must not wait in line for a simulator that has stopped reading.
  if (link_ != nullptr && link_->busy()) link_->abort("it has stopped reading");
  if (link_ != nullptr) link_->write(std::string_view(waiting_).substr(0, whole));
  waiting_.erase(0, whole);
}

void Relay::change_to(State state, std::string problem) {
  patience_.set(std::nullopt);
  problem_ = std::move(problem);
  const State before = std::exchange(state_, state);
  if (before == State::starting) pass_on(unsettled_);
  if (before != state) listener_.on_relay_change(before);
}

}  // namespace loftwire::server
