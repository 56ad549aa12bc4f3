#include "server/stream/fan_out.hpp"

#include "protocol/json/shot_messages.hpp"
#include "protocol/stream/soft_body_message.hpp"

namespace loftwire::server {

namespace stream = protocol::stream;

namespace {

// Like positions, these may be lost by a slow display.
void send_films(const Flight& flight, const std::vector<Subscriber*>& subscribers) {
  for (const physics::Film& film : flight.trajectory.films()) {
    stream::Message message;
    for (Subscriber* subscriber : subscribers) {
      if (!subscriber->subscription.soft_bodies || subscriber->subscription.mode == stream::Mode::summary) continue;
      if (!message.text) message = stream::Message::position(stream::soft_body_message(flight.shot, film));
      subscriber->send(message);
    }
  }
}

}  // namespace

void FanOut::join(Subscriber& subscriber) {
  if (subscriber.subscription.bays.empty()) following_all_.push_back(&subscriber);
  for (const std::string& bay : subscriber.subscription.bays) following_some_.emplace(bay, &subscriber);
}

void FanOut::leave(Subscriber& subscriber) {
  std::erase(following_all_, &subscriber);
  for (const std::string& bay : subscriber.subscription.bays) {
    auto [entry, end] = following_some_.equal_range(bay);
    while (entry != end) entry = entry->second == &subscriber ? following_some_.erase(entry) : std::next(entry);
  }
}

std::vector<Subscriber*> FanOut::audience(const std::string& bay) const {
  std::vector<Subscriber*> subscribers = following_all_;
  for (auto [entry, end] = following_some_.equal_range(bay); entry != end; ++entry)
    subscribers.push_back(entry->second);
  return subscribers;
}

void FanOut::announce(const std::string& bay, std::string message) {
  greeting_ = {};
  const auto shared = stream::Message::essential(std::move(message));
  for (Subscriber* subscriber : audience(bay)) subscriber->send(shared);
}

void FanOut::announce_to_all(std::string message) {
  greeting_ = {};
  const auto shared = stream::Message::essential(std::move(message));
  for (Subscriber* subscriber : following_all_) subscriber->send(shared);
  for (const auto& [bay, subscriber] : following_some_) {
    if (bay == subscriber->subscription.bays.front()) subscriber->send(shared);
  }
}

void FanOut::show(const std::shared_ptr<const Flight>& flight) {
  greeting_ = {};
  const std::vector<Subscriber*> subscribers = audience(flight->shot.bay);
  if (subscribers.empty()) return;
  const auto shot = stream::Message::essential(protocol::shot_message(flight->shot));
  stream::Message path;
  stream::Message summary;
  std::map<double, std::unique_ptr<Playback>> live_by_rate;
  std::vector<Subscriber*> instant;
  const Clock::time_point now = Clock::now();

  for (Subscriber* subscriber : subscribers) subscriber->send(shot);
  send_films(*flight, subscribers);
  for (Subscriber* subscriber : subscribers) {
    const stream::Subscription& wanted = subscriber->subscription;
    if (wanted.mode == stream::Mode::instant) {
      instant.push_back(subscriber);
      continue;
    }
    if (wanted.mode == stream::Mode::live) {
      auto& playback = live_by_rate[wanted.rate_hz];
      if (!playback) playback = std::make_unique<Playback>(flight, wanted.rate_hz, now);
      playback->add(*subscriber);
      continue;
    }
    if (wanted.mode == stream::Mode::path) {
      if (!path.text) path = stream::Message::essential(protocol::path_message(flight->shot, flight->trajectory));
      subscriber->send(path);
    }
    if (!summary.text) summary = summary_of(*flight);
    subscriber->send(summary);
  }

  for (auto& [rate_hz, playback] : live_by_rate) pacer_.start(std::move(playback));
  instant_sender_.start(flight, instant);
}

void FanOut::hurry() {
  instant_sender_.hurry();
  pacer_.hurry();
}

void FanOut::flush(const std::string& bay) {
  for (Subscriber* subscriber : audience(bay)) subscriber->flush();
}

const stream::Message& FanOut::greeting(const std::function<std::string()>& make) {
  if (!greeting_.text) greeting_ = stream::Message::essential(make());
  return greeting_;
}

}  // namespace loftwire::server
