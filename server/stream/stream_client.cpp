#include "server/stream/stream_client.hpp"

#include "config/version.hpp"
#include "protocol/input_error.hpp"
#include "protocol/stream/status_messages.hpp"

namespace loftwire::server {

namespace stream = protocol::stream;

StreamClient::StreamClient(const Services& services, Link& link, Display::Framing framing, Rights rights)
    : services_(services),
      display_(std::make_shared<Display>(services.loop, link, framing, services.settings.stream)),
      rights_(std::move(rights)),
      token_deadline_(services.loop, [this, &link] {
        send(stream::error_message(R"(watching needs a token: send {"type":"auth","token":"..."} first)"));
        display_->finish([&link] { link.close("it sent no token"); });
      }) {
  if (rights_.watch) {
    greet();
  } else {
    token_deadline_.set(Clock::now() + seconds(services.settings.http.request_timeout_s));
  }
}

StreamClient::~StreamClient() { services_.fan_out.leave(*display_); }

void StreamClient::greet() {
  token_deadline_.set(std::nullopt);
  Venue& venue = services_.venue;
  display_->send(services_.fan_out.greeting(
      [&venue] { return stream::hello_message(config::version(), venue.bays(), venue.journal().status()); }));
  services_.fan_out.join(*display_);
}

void StreamClient::receive(std::string_view text) {
  try {
    std::visit([this](auto command) { carry_out(std::move(command)); },
               stream::read_command(text, display_->subscription));
  } catch (const protocol::InputError& error) {
    send(stream::error_message(error.what()));
  }
}

void StreamClient::carry_out(stream::Subscription subscription) {
  rights_.require_watch();
  services_.fan_out.leave(*display_);
  display_->subscription = std::move(subscription);
  services_.fan_out.join(*display_);
  send(stream::subscribed_message(display_->subscription));
}

void StreamClient::carry_out(stream::Ping /*ping*/) { send(stream::pong_message); }

void StreamClient::carry_out(const stream::Auth& auth) {
  const std::optional<Rights> granted = services_.access.rights_of(auth.token);
  if (!granted) throw protocol::InputError("that is not a token of this server");
  const bool greeted = rights_.watch;
  if (!rights_.control) rights_ = *granted;
  protocol::JsonWriter out;
  write_rights(out.begin_object().key("type").string("authenticated").key("access"), rights_);
  send(out.end_object().take());
  if (!greeted) greet();
}

void StreamClient::carry_out(const stream::SetBay& change) {
  services_.controls.change(rights_, change.bay, change.changes);
  send(stream::ok_message);
}

void StreamClient::carry_out(const stream::Play& play) {
  services_.controls.play(rights_, play.bay, play.strike, {});
  send(stream::ok_message);
}

void StreamClient::carry_out(const stream::Replay& replay) {
  const auto answer = [weak = std::weak_ptr(display_)](std::string message) {
    if (const auto display = weak.lock()) display->send(stream::Message::essential(std::move(message)));
  };
  services_.controls.replay(
      rights_, replay.bay, replay.shot, [answer](const auto& /*flight*/) { answer(std::string(stream::ok_message)); },
      [answer](const protocol::InputError& error) { answer(stream::error_message(error.what())); });
}

}  // namespace loftwire::server
