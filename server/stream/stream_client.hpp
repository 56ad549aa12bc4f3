#pragma once

#include <list>
#include <memory>
#include <string_view>

#include "protocol/stream/command.hpp"
#include "server/net/pending_callback.hpp"
#include "server/stream/stream_services.hpp"
#include "server/stream/subscriber.hpp"

namespace loftwire::server {

/// A stream client on any transport: it is greeted, follows the bays, and has its commands answered.
/// One that may not watch gets nothing until it sends a token, and is closed if it is slow to.
class StreamClient {
 public:
  StreamClient(const StreamServices& services, Connection& connection, Subscriber::Framing framing, Rights rights);
  ~StreamClient();
  StreamClient(const StreamClient&) = delete;
  StreamClient& operator=(const StreamClient&) = delete;

  /// Carries out one message from the client, or sends `error`.
  void receive(std::string_view text);
  void send(std::string_view message) { subscriber_->send(protocol::stream::Message::essential(std::string(message))); }

  Subscriber& subscriber() { return *subscriber_; }

 private:
  void greet();
  void watch_booking();
  void lose_rights();
  void send_rights();
  void carry_out_commands();
  /// Holds back later commands until this one has its answer, so that answers come in order.
  /// The reply does nothing once the client has gone.
  template <typename Result>
  Reply<Result> answer_later();
  void refuse(std::string_view reason);
  void carry_out(protocol::stream::Subscription subscription);
  void carry_out(protocol::stream::Ping ping);
  void carry_out(const protocol::stream::Auth& auth);
  void carry_out(const protocol::stream::SetBay& change);
  void carry_out(const protocol::stream::Play& play);
  void carry_out(const protocol::stream::Replay& replay);
  void carry_out(const protocol::stream::RoundCommand& round);
  void carry_out(const protocol::stream::SwingCommand& command);

  const StreamServices& services_;
  Connection& connection_;
  std::shared_ptr<Subscriber> subscriber_;
  Rights rights_;
  std::shared_ptr<Tenancies::Watcher> on_new_customer_;
  Timer token_deadline_;
  std::list<std::string> commands_;  ///< At most one read's, since reading pauses while they wait.
  PendingCallback for_answer_;
  int errors_ = 0;
  Clock::time_point errors_until_;
};

}  // namespace loftwire::server
