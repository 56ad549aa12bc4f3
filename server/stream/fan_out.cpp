#include "server/stream/fan_out.hpp"

#include "protocol/stream/shot_messages.hpp"
#include "protocol/stream/soft_body_message.hpp"

namespace loftwire::server {

namespace stream = protocol::stream;

namespace {

// Like positions, these may be lost by a slow display.
void send_films(const Flight& flight, const std::vector<Display*>& displays) {
  for (const physics::Film& film : flight.trajectory.films()) {
    stream::Message message;
    for (Display* display : displays) {
      if (!display->subscription.soft_bodies || display->subscription.mode == stream::Mode::summary) continue;
      if (!message.text) message = stream::Message::position(stream::soft_body_message(flight.shot, film));
      display->send(message);
    }
  }
}

}  // namespace

void FanOut::join(Display& display) {
  if (display.subscription.bays.empty()) following_all_.push_back(&display);
  for (const std::string& bay : display.subscription.bays) following_some_.emplace(bay, &display);
}

void FanOut::leave(Display& display) {
  std::erase(following_all_, &display);
  for (const std::string& bay : display.subscription.bays) {
    auto [entry, end] = following_some_.equal_range(bay);
    while (entry != end) entry = entry->second == &display ? following_some_.erase(entry) : std::next(entry);
  }
}

std::vector<Display*> FanOut::audience(const std::string& bay) const {
  std::vector<Display*> displays = following_all_;
  for (auto [entry, end] = following_some_.equal_range(bay); entry != end; ++entry) displays.push_back(entry->second);
  return displays;
}

void FanOut::announce(const std::string& bay, std::string message) {
  greeting_ = {};
  const auto shared = stream::Message::essential(std::move(message));
  for (Display* display : audience(bay)) display->send(shared);
}

void FanOut::announce_to_all(std::string message) {
  greeting_ = {};
  const auto shared = stream::Message::essential(std::move(message));
  for (Display* display : following_all_) display->send(shared);
  for (const auto& [bay, display] : following_some_) {
    if (bay == display->subscription.bays.front()) display->send(shared);
  }
}

void FanOut::show(const std::shared_ptr<const Flight>& flight) {
  greeting_ = {};
  const std::vector<Display*> displays = audience(flight->shot.bay);
  if (displays.empty()) return;
  const auto shot = stream::Message::essential(stream::shot_message(flight->shot));
  stream::Message path;
  stream::Message summary;
  std::map<std::pair<stream::Mode, double>, std::unique_ptr<Playback>> playbacks;
  const Clock::time_point now = Clock::now();

  for (Display* display : displays) display->send(shot);
  send_films(*flight, displays);
  for (Display* display : displays) {
    const stream::Subscription& wanted = display->subscription;
    if (wanted.mode == stream::Mode::live || wanted.mode == stream::Mode::instant) {
      auto& playback = playbacks[{wanted.mode, wanted.rate_hz}];
      if (!playback) playback = std::make_unique<Playback>(flight, wanted.rate_hz, now);
      playback->add(*display);
      continue;
    }
    if (wanted.mode == stream::Mode::path) {
      if (!path.text) path = stream::Message::essential(stream::path_message(flight->shot, flight->trajectory));
      display->send(path);
    }
    if (!summary.text) summary = summary_of(*flight);
    display->send(summary);
  }

  for (auto& [kind, playback] : playbacks) {
    if (kind.first == stream::Mode::instant) {
      playback->play_to_end();
    } else {
      pacer_.start(std::move(playback));
    }
  }
}

void FanOut::flush(const std::string& bay) {
  for (Display* display : audience(bay)) display->flush();
}

const stream::Message& FanOut::greeting(const std::function<std::string()>& make) {
  if (!greeting_.text) greeting_ = stream::Message::essential(make());
  return greeting_;
}

}  // namespace loftwire::server
