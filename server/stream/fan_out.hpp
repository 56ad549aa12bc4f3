#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/core/flight.hpp"
#include "server/stream/instant_sender.hpp"
#include "server/stream/pacer.hpp"
#include "server/stream/subscriber.hpp"

namespace loftwire::server {

/// Gives each display what it has subscribed to. A message is serialised once for all who share it.
class FanOut {
 public:
  explicit FanOut(EventLoop& loop) : pacer_(loop), instant_sender_(loop) {}

  /// The display's subscription must stay as it is until it leaves.
  void join(Subscriber& subscriber);
  void leave(Subscriber& subscriber);

  /// Sends a message to the displays that follow a bay.
  void announce(const std::string& bay, std::string message);
  void announce_to_all(std::string message);
  /// Starts a flight on those displays, each in its own mode.
  void show(const std::shared_ptr<const Flight>& flight);
  /// Writes what waits for a bay's displays now, and not at the end of the loop's turn.
  void flush(const std::string& bay);
  /// The `hello` that `make` gives, made once for all who come before the next news.
  const protocol::stream::Message& greeting(const std::function<std::string()>& make);
  /// Sends the rest of every flight now and each later one at once, for shutdown.
  void hurry();

 private:
  std::vector<Subscriber*> audience(const std::string& bay) const;

  std::vector<Subscriber*> following_all_;
  std::multimap<std::string, Subscriber*> following_some_;
  protocol::stream::Message greeting_;
  Pacer pacer_;
  InstantSender instant_sender_;
};

}  // namespace loftwire::server
