#pragma once

#include <gtest/gtest.h>

#include "server/core/core.hpp"
#include "tests/server/core/manual_threads.hpp"
#include "tests/server/core/memory_storage.hpp"

namespace loftwire::server {

/// Remembers what a display would have been told.
struct RecordedEvents final : EventSink {
  void on_bay_changed(const golf::Bay& bay) override { bays[bay.id] = bay; }
  void on_bay_closed(const std::string& bay) override { bays.erase(bay); }
  void on_flight(const std::shared_ptr<const Flight>& flight, bool /*more_to_come*/) override {
    flights.push_back(flight);
  }
  void on_shot_refused(const std::string& /*bay*/, const std::string& /*reason*/) override {}
  void on_shot_suspect(const std::string& /*bay*/, golf::ShotId /*shot*/, const std::string& /*reason*/) override {}
  void on_club_data(const std::string& /*bay*/, golf::ShotId /*shot*/, const golf::ClubData& /*data*/) override {}
  void on_entry_changed(const golf::Round& /*round*/, const golf::RoundStatus& /*status*/) override {}
  void on_game_changed(const golf::GameView& view) override { games[view.game->id()] = view.game; }
  void on_game_taken_down(int /*id*/) override {}
  void on_history_changed() override {}

  std::map<std::string, golf::Bay> bays;
  std::vector<std::shared_ptr<const Flight>> flights;
  std::map<int, std::shared_ptr<const golf::Game>> games;
};

/// How a command ended. Neither is set while it is under way.
template <typename Result>
struct Answer {
  std::optional<Result> result;
  std::optional<ErrorKind> refusal;

  Reply<Result> reply() {
    return {[this](const Result& value) { result = value; }, [this](const Error& error) { refusal = error.kind(); }};
  }
};

inline const Rights everything{.watch = true, .control = true};

inline config::Settings three_bays() { return {.bays = {.plan = {.named = {{"1"}, {"2"}, {"3"}}}}}; }

/// One run of a server's core, from its start on `disk` until it is destroyed, which is like a kill.
struct TestCore {
  explicit TestCore(MemoryDisk& disk, config::Settings chosen = three_bays())
      : settings(std::move(chosen)), storage(disk, threads) {}

  /// Runs and commits all that waits.
  void settle() {
    while (threads.step() || storage.commit()) continue;
  }

  /// Calls `command` with a reply, and settles.
  template <typename Result, typename Command>
  Answer<Result> run(Command command) {
    Answer<Result> answer;
    const Reply<Result> reply = answer.reply();
    refusing_to(reply.refuse, command)(reply);
    settle();
    EXPECT_NE(answer.result.has_value(), answer.refusal.has_value());
    return answer;
  }

  Answer<golf::Bay> start_round(const std::string& bay, const golf::RoundPlan& plan = {}) {
    const golf::RoundRequest request{"small", plan, !plan.players.empty(), /*names_seed=*/true};
    return run<golf::Bay>([&](const auto& reply) { core.round_commands.start(everything, bay, request, reply); });
  }
  Answer<golf::Bay> change_round(const std::string& bay, const golf::RoundChange& change) {
    return run<golf::Bay>(
        [&](const auto& reply) { core.round_commands.change_in_bay(everything, bay, change, reply); });
  }
  Answer<golf::Bay> end_round(const std::string& bay) {
    return run<golf::Bay>([&](const auto& reply) { core.round_commands.end(everything, bay, reply); });
  }
  std::shared_ptr<const Flight> hit(const std::string& bay, const physics::Launch& launch = {30, 20, 0, 5000}) {
    return run<std::shared_ptr<const Flight>>(
               [&](const auto& reply) { core.bay_commands.play(everything, bay, {launch}, reply); })
        .result.value();
  }

  config::Settings settings;
  ManualThreads threads;
  MemoryStorage storage;
  RecordedEvents events;
  Core core{settings, threads, threads, storage, events};
};

}  // namespace loftwire::server
