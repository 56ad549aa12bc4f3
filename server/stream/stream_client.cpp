#include "server/stream/stream_client.hpp"

#include "config/version.hpp"
#include "protocol/input_error.hpp"
#include "protocol/stream/command.hpp"
#include "protocol/stream/status_messages.hpp"

namespace loftwire::server {

namespace stream = protocol::stream;

StreamClient::StreamClient(std::shared_ptr<Display> display, Venue& venue, FanOut& fan_out)
    : display_(std::move(display)), fan_out_(fan_out) {
  send(stream::hello_message(config::version(), venue.bays()));
  fan_out_.join(*display_);
}

StreamClient::~StreamClient() { fan_out_.leave(*display_); }

void StreamClient::receive(std::string_view text) {
  try {
    std::visit([this](auto command) { carry_out(std::move(command)); },
               stream::read_command(text, display_->subscription));
  } catch (const protocol::InputError& error) {
    send(stream::error_message(error.what()));
  }
}

void StreamClient::carry_out(stream::Subscription subscription) {
  fan_out_.leave(*display_);
  display_->subscription = std::move(subscription);
  fan_out_.join(*display_);
  send(stream::subscribed_message(display_->subscription));
}

}  // namespace loftwire::server
