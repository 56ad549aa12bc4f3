#include "server/stream/pacer.hpp"

#include "server/core/metrics.hpp"

namespace loftwire::server {
namespace {

/// Wake-ups fall on this grid, so that one serves many bays. Coarser costs less, and sends positions later.
using PacerGrid = std::chrono::milliseconds;

}  // namespace

Pacer::Pacer(EventLoop& loop) : timer_(loop, [this] { tick(); }) {}

void Pacer::start(std::unique_ptr<Playback> playback) {
  playback->play_until(hurrying_ ? Clock::time_point::max() : Clock::now());
  if (playback->done()) return;
  Line& line = bays_[playback->bay()];
  const auto entry = line.insert(line.end(), {std::move(playback), {}});
  entry->scheduled = schedule_.emplace(entry->playback->next_due(), entry);
  if (line.size() > max_per_bay) {
    ++metrics.flights_cut_short;
    line.front().playback->skip_positions();
    line.front().playback->play_to_end();
    remove(line.begin());
  }
  arm();
}

void Pacer::hurry() {
  hurrying_ = true;
  while (!bays_.empty()) {
    const auto oldest = bays_.begin()->second.begin();
    oldest->playback->play_to_end();
    remove(oldest);
  }
}

void Pacer::tick() {
  const Clock::time_point now = Clock::now();
  while (!schedule_.empty() && schedule_.begin()->first <= now) {
    const auto entry = schedule_.begin()->second;
    metrics.lateness.add(Clock::now() - schedule_.begin()->first);
    entry->playback->play_until(now);
    if (entry->playback->done()) {
      remove(entry);
    } else {
      auto node = schedule_.extract(entry->scheduled);
      node.key() = entry->playback->next_due();
      entry->scheduled = schedule_.insert(std::move(node));
    }
  }
  arm();
}

void Pacer::remove(Line::iterator entry) {
  const auto bay = bays_.find(entry->playback->bay());
  schedule_.erase(entry->scheduled);
  bay->second.erase(entry);
  if (bay->second.empty()) bays_.erase(bay);
}

void Pacer::arm() {
  if (!schedule_.empty()) timer_.set(std::chrono::ceil<PacerGrid>(schedule_.begin()->first));
}

}  // namespace loftwire::server
