#include "protocol/stream/status_messages.hpp"

#include "base/json_writer.hpp"
#include "protocol/json/bay.hpp"
#include "protocol/json/game.hpp"

namespace loftwire::protocol::stream {
namespace {

JsonWriter message_of_type(std::string_view type) {
  JsonWriter out;
  out.begin_object().key("type").string(type);
  return out;
}

JsonWriter& add_store_status(JsonWriter& out, const StoreStatus& store) {
  out.key("ok").boolean(store.problem.empty()).key("problem");
  (store.problem.empty() ? out.null() : out.string(store.problem)).key("backlog").integer(store.backlog);
  return out.key("lost").integer(store.lost);
}

}  // namespace

std::string store_message(const StoreStatus& store) {
  JsonWriter out = message_of_type("store");
  return add_store_status(out, store).end_object().take();
}

std::string health_document(const StoreStatus& store) {
  JsonWriter out;
  out.begin_object().key("status").string(store.problem.empty() ? "ok" : "degraded").key("store").begin_object();
  return add_store_status(out, store).end_object().end_object().take();
}

std::string hello_message(std::string_view server_version, std::span<const golf::Bay* const> bays,
                          std::span<const golf::GameView> games, const StoreStatus& store) {
  JsonWriter out = message_of_type("hello");
  out.key("protocol").integer(protocol_version).key("server").string("loftwire").key("version").string(server_version);
  out.key("axes").raw(R"({"x":"downrange","y":"up","z":"right"})");
  out.key("units").raw(R"({"length":"m","time":"s","speed":"m/s","angle":"deg","spin":"rpm"})");
  add_store_status(out.key("store").begin_object(), store).end_object();
  out.key("bays").begin_array();
  for (const golf::Bay* bay : bays) write_bay(out, *bay);
  write_games(out.end_array().key("games"), games);
  return out.end_object().take();
}

std::string bay_message(const golf::Bay& bay) {
  JsonWriter out = message_of_type("bay");
  add_bay_state(out, bay);
  return out.end_object().take();
}

std::string bay_closed_message(std::string_view bay) {
  return message_of_type("bay_closed").key("bay").string(bay).end_object().take();
}

void write_games(JsonWriter& out, std::span<const golf::GameView> games) {
  out.begin_array();
  for (const golf::GameView& game : games) {
    add_game(out.begin_object(), game);
    out.end_object();
  }
  out.end_array();
}

std::string game_message(const golf::GameView& game) {
  JsonWriter out = message_of_type("game");
  add_game(out, game);
  return out.end_object().take();
}

std::string course_rated_message(std::string_view course) {
  return JsonWriter()
      .begin_object()
      .key("type")
      .string("course_rated")
      .key("course")
      .string(course)
      .end_object()
      .take();
}

std::string game_removed_message(int id) {
  return message_of_type("game_removed").key("id").integer(id).end_object().take();
}

std::string refused_message(std::string_view bay, std::string_view reason) {
  return message_of_type("refused").key("bay").string(bay).key("reason").string(reason).end_object().take();
}

std::string subscribed_message(const Subscription& subscription) {
  JsonWriter out = message_of_type("subscribed");
  out.key("bays").begin_array();
  for (const std::string& bay : subscription.bays) out.string(bay);
  out.end_array().key("mode").string(mode_names.at(static_cast<std::size_t>(subscription.mode)));
  out.key("rate_hz").number(subscription.rate_hz);
  return out.key("soft_bodies").boolean(subscription.soft_bodies).end_object().take();
}

std::string error_message(std::string_view message) {
  return message_of_type("error").key("message").string(message).end_object().take();
}

}  // namespace loftwire::protocol::stream
