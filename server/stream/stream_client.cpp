#include "server/stream/stream_client.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "config/version.hpp"
#include "protocol/json/round.hpp"
#include "protocol/json/setup.hpp"
#include "protocol/json/swing.hpp"
#include "protocol/stream/status_messages.hpp"

namespace loftwire::server {

namespace stream = protocol::stream;

namespace {

/// Refusing costs far more than reading, so a stream of garbage would hold up every bay.
constexpr int max_errors_per_second = 200;

}  // namespace

StreamClient::StreamClient(const StreamServices& services, Connection& connection, Subscriber::Framing framing,
                           Rights rights)
    : services_(services),
      connection_(connection),
      subscriber_(std::make_shared<Subscriber>(services.loop, connection, framing, services.settings.stream)),
      rights_(std::move(rights)),
      token_deadline_(services.loop, [this, &connection] {
        send(stream::error_message(R"(watching needs a token: send {"type":"auth","token":"..."} first)"));
        subscriber_->finish([&connection] { connection.close("it sent no token"); });
      }) {
  watch_booking();
  if (rights_.watch) {
    greet();
  } else {
    token_deadline_.set(Clock::now() + seconds(services.settings.http.request_timeout_s));
  }
}

StreamClient::~StreamClient() { services_.fan_out.leave(*subscriber_); }

void StreamClient::greet() {
  token_deadline_.set(std::nullopt);
  subscriber_->send(services_.fan_out.greeting([this] {
    return stream::hello_message(config::version(), services_.core.bays.all(), services_.core.activities.games(),
                                 services_.store_writer.status());
  }));
  services_.fan_out.join(*subscriber_);
}

void StreamClient::receive(std::string_view text) {
  commands_.emplace_back(text);
  carry_out_commands();
}

void StreamClient::carry_out_commands() {
  for (; !commands_.empty() && !for_answer_.active(); commands_.pop_front()) {
    if (errors_ > max_errors_per_second) continue;
    try {
      std::visit([this](auto command) { carry_out(std::move(command)); },
                 stream::read_command(commands_.front(), subscriber_->subscription));
    } catch (const Error& error) {
      for_answer_.end();
      refuse(error.what());
    }
  }
  connection_.pause_reading(for_answer_.active());
}

template <typename Result>
Reply<Result> StreamClient::answer_later() {
  for_answer_.begin();
  const auto go_on = for_answer_.guard([this] {
    for_answer_.end();
    carry_out_commands();
  });
  return {for_answer_.guard([this, go_on](const Result& /*result*/) {
            send(stream::ok_message);
            services_.loop.post(go_on);
          }),
          for_answer_.guard([this, go_on](const Error& error) {
            refuse(error.what());
            services_.loop.post(go_on);
          })};
}

void StreamClient::refuse(std::string_view reason) {
  if (const Clock::time_point now = Clock::now(); now >= errors_until_) {
    errors_until_ = now + std::chrono::seconds(1);
    errors_ = 0;
  }
  if (++errors_ <= max_errors_per_second) return send(stream::error_message(reason));
  const std::string why = fmt::format("more than {} bad messages in a second", max_errors_per_second);
  send(stream::error_message(why));
  subscriber_->finish([&connection = connection_, why] { connection.close("it sent " + why); });
}

void StreamClient::carry_out(stream::Subscription subscription) {
  rights_.require_watch();
  services_.fan_out.leave(*subscriber_);
  subscriber_->subscription = std::move(subscription);
  services_.fan_out.join(*subscriber_);
  send(stream::subscribed_message(subscriber_->subscription));
}

void StreamClient::carry_out(stream::Ping /*ping*/) { send(stream::pong_message); }

void StreamClient::carry_out(const stream::Auth& auth) {
  const std::optional<Rights> granted = services_.access.rights_of(auth.token, services_.core.tenancies);
  if (!granted) throw InputError("that is not a token of this server");
  const bool greeted = rights_.watch;
  if (!rights_.control) rights_ = *granted;
  watch_booking();
  send_rights();
  if (!greeted) greet();
}

void StreamClient::send_rights() {
  JsonWriter out;
  write_rights(out.begin_object().key("type").string("authenticated").key("access"), rights_);
  send(out.end_object().take());
}

void StreamClient::watch_booking() {
  on_new_customer_ = nullptr;
  if (!rights_.customer) return;
  on_new_customer_ = std::make_shared<Tenancies::Watcher>([this] { lose_rights(); });
  services_.core.tenancies.watch(*rights_.bay, on_new_customer_);
}

void StreamClient::lose_rights() {
  rights_ = services_.access.without_token(/*local=*/false);
  send_rights();
  if (rights_.watch) return;
  services_.fan_out.leave(*subscriber_);
  subscriber_->finish([&connection = connection_] { connection.close("its booking ended"); });
}

void StreamClient::carry_out(const stream::SetBay& change) {
  Core& core = services_.core;
  rights_.require_control_of(change.bay);
  const golf::SetupChanges changes = protocol::read_setup_changes(change.changes, core.setups.balls());
  const auto reply = answer_later<golf::Bay>();
  core.bay_commands.change(rights_, change.bay, changes, reply);
}

void StreamClient::carry_out(const stream::Play& play) {
  const auto reply = answer_later<std::shared_ptr<const Flight>>();
  services_.core.bay_commands.play(rights_, play.bay, play.strike, reply, play.test);
}

void StreamClient::carry_out(const stream::Replay& replay) {
  const auto reply = answer_later<std::shared_ptr<const Flight>>();
  services_.core.bay_commands.replay(rights_, replay.bay, replay.shot, reply);
}

void StreamClient::carry_out(const stream::RoundCommand& round) {
  RoundCommands& commands = services_.core.round_commands;
  rights_.require_control_of(round.bay);
  const auto reply = answer_later<golf::Bay>();
  Json body = round.body;
  const Json action = body.value("action", Json());
  if (action == "end") return commands.end(rights_, round.bay, reply);
  if (action != "start") return commands.change_in_bay(rights_, round.bay, protocol::read_round_change(body), reply);
  body.erase("action");
  commands.start(rights_, round.bay, protocol::read_round_request(body), reply);
}

void StreamClient::carry_out(const stream::SwingCommand& command) {
  Core& core = services_.core;
  rights_.require_control_of(command.bay);
  const golf::Swing swing = protocol::read_swing(command.body, {.club = core.bays.at(command.bay).setup.club});
  const auto reply = answer_later<std::shared_ptr<const Flight>>();
  core.bay_commands.swing(rights_, command.bay, swing, reply);
}

}  // namespace loftwire::server
