#pragma once

#include <functional>
#include <string>

#include "formats/table.hpp"
#include "golf/activity.hpp"
#include "golf/bay.hpp"
#include "server/core/player_commands.hpp"
#include "server/core/reply.hpp"
#include "server/http/router.hpp"
#include "server/store/store_jobs.hpp"

namespace loftwire::server {

Refuse respond_with_refusal(const Respond& respond);

/// A reply that answers a call with the JSON that `to_json` makes of a command's result.
template <typename Result, typename ToJson>
Reply<Result> json_reply(const Respond& respond, ToJson to_json, int status = 200) {
  Reply<Result> reply;
  reply.done = [=](const Result& result) { respond(protocol::http::Response::json(to_json(result), status)); };
  reply.refuse = respond_with_refusal(respond);
  return reply;
}

Reply<golf::Bay> bay_reply(const Respond& respond, int status = 200);

/// The part of an answer that needs the store, and so runs on one of the store's threads.
using StoreJob = std::function<protocol::http::Response(Store&)>;
/// A handler that reads the call on the I/O thread, with `prepare`, and responds with what its job gives.
Route::Handler from_store(StoreJobs& jobs, std::function<StoreJob(const Call&)> prepare,
                          StoreJobs::Lane lane = StoreJobs::Lane::query);

/// The same for a job that changes the history. Bays and displays follow the change before it responds.
Route::Handler changing_history(StoreJobs& jobs, PlayerCommands& players, std::function<StoreJob(const Call&)> prepare,
                                StoreJobs::Lane lane = StoreJobs::Lane::query);

/// An attachment, made of the pieces that `next` gives on one of the store's threads until it gives an empty one.
protocol::http::Response download_from_store(StoreJobs& jobs, const std::string& file_name,
                                             std::function<std::string(Store&)> next);

/// Whether a call asks for CSV in place of JSON. Throws InputError.
bool wants_csv(const Call& call);
protocol::http::Response csv_response(const formats::Table& table, const std::string& file_name);
/// Marks a response as a file to save. The name is ours, and needs no escaping.
protocol::http::Response as_attachment(protocol::http::Response response, const std::string& file_name);

/// Narrows a filter to what a call may see. Throws an Error if it names a player who is out of reach.
Filter within_reach(Filter filter, const Call& call);

/// The id of the round or game in a call's path. Throws InputError.
int activity_id_of(const Call& call, golf::ActivityKind kind);
/// Handlers that give a page of stored rounds or games, and one of them.
Route::Handler list_activities(StoreJobs& jobs, golf::ActivityKind kind);
Route::Handler show_activity(StoreJobs& jobs, golf::ActivityKind kind);

}  // namespace loftwire::server
