#pragma once

#include <functional>
#include <string>

#include "golf/activity.hpp"
#include "golf/bay.hpp"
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

/// The id of the round or game in a call's path. Throws InputError.
int activity_id_of(const Call& call, golf::ActivityKind kind);
/// Handlers that give a page of stored rounds or games, and one of them.
Route::Handler list_activities(StoreJobs& jobs, golf::ActivityKind kind);
Route::Handler show_activity(StoreJobs& jobs, golf::ActivityKind kind);

}  // namespace loftwire::server
