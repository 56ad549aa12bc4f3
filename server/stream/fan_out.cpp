#include "server/stream/fan_out.hpp"

#include "protocol/stream/shot_messages.hpp"

namespace loftwire::server {

namespace stream = protocol::stream;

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
  const auto shared = stream::Message::essential(std::move(message));
  for (Display* display : audience(bay)) display->send(shared);
}

void FanOut::announce_to_all(std::string message) {
  const auto shared = stream::Message::essential(std::move(message));
  for (Display* display : following_all_) display->send(shared);
  for (const auto& [bay, display] : following_some_) {
    if (bay == display->subscription.bays.front()) display->send(shared);
  }
}

void FanOut::show(const std::shared_ptr<const Flight>& flight) {
  const std::vector<Display*> displays = audience(flight->shot.bay);
  if (displays.empty()) return;
  const auto shot = stream::Message::essential(stream::shot_message(flight->shot));
  const auto summary = stream::Message::essential(stream::summary_message(flight->shot, flight->trajectory.outcome()));
  stream::Message path;
  std::map<std::pair<stream::Mode, double>, std::unique_ptr<Playback>> playbacks;
  const Clock::time_point now = Clock::now();

  for (Display* display : displays) {
    display->send(shot);
    const stream::Subscription& wanted = display->subscription;
    if (wanted.mode == stream::Mode::live || wanted.mode == stream::Mode::instant) {
      auto& playback = playbacks[{wanted.mode, wanted.rate_hz}];
      if (!playback) playback = std::make_unique<Playback>(flight, summary, wanted.rate_hz, now);
      playback->add(*display);
      continue;
    }
    if (wanted.mode == stream::Mode::path) {
      if (!path.text) path = stream::Message::essential(stream::path_message(flight->shot, flight->trajectory));
      display->send(path);
    }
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

}  // namespace loftwire::server
