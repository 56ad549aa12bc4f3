#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/json_writer.hpp"
#include "golf/bay.hpp"
#include "golf/game/game.hpp"
#include "protocol/stream/subscription.hpp"

namespace loftwire::protocol::stream {

inline constexpr int protocol_version = 1;

/// Whether shots are being saved.
struct StoreStatus {
  std::string problem;  ///< Empty if there is none.
  std::int64_t backlog = 0;
  std::int64_t lost = 0;
};

std::string hello_message(std::string_view server_version, std::span<const golf::Bay* const> bays,
                          std::span<const golf::GameView> games, const StoreStatus& store);
std::string store_message(const StoreStatus& store);
/// The body of /healthz.
std::string health_document(const StoreStatus& store);
std::string bay_message(const golf::Bay& bay);
std::string bay_closed_message(std::string_view bay);
void write_games(JsonWriter& out, std::span<const golf::GameView> games);
std::string game_message(const golf::GameView& game);
std::string course_rated_message(std::string_view course);
std::string game_removed_message(int id);
std::string refused_message(std::string_view bay, std::string_view reason);
std::string subscribed_message(const Subscription& subscription);
std::string error_message(std::string_view message);

/// Carries nothing. Writing it shows whether the peer is still there.
inline constexpr std::string_view ping_message = R"({"type":"ping"})";
inline constexpr std::string_view pong_message = R"({"type":"pong"})";
/// What `GET /api/v1/server` and `GET /api/v1/settings` answer has changed.
inline constexpr std::string_view settings_changed_message = R"({"type":"settings_changed"})";
/// Stored shots, cards, imports or players were changed other than by play.
inline constexpr std::string_view history_changed_message = R"({"type":"history_changed"})";
inline constexpr std::string_view events_changed_message = R"({"type":"events_changed"})";
/// A command was carried out.
inline constexpr std::string_view ok_message = R"({"type":"ok"})";

}  // namespace loftwire::protocol::stream
