#pragma once

#include "server/http/router.hpp"
#include "server/services.hpp"

/// The HTTP API, by topic. config/data/api/openapi.json describes each route.
namespace loftwire::server {

void add_info_routes(Router& router, const Services& services);
void add_operator_routes(Router& router, const Services& services);
void add_bay_routes(Router& router, const Services& services);
void add_shot_routes(Router& router, const Services& services);
void add_history_routes(Router& router, const Services& services);
void add_course_routes(Router& router, const Services& services);
void add_golf_routes(Router& router, const Services& services);
void add_answer_routes(Router& router, const Services& services);
void add_doctor_routes(Router& router, const Services& services);
void add_page_routes(Router& router, const config::HttpSettings& settings);

protocol::http::Response bay_response(const golf::Bay& bay, int status = 200);
ShotQueue::Deliver respond_with_summary(const Respond& respond);
StoreJobs::Refuse respond_with_refusal(const Respond& respond);

/// The part of an answer that needs the store, and so runs on the history's thread.
using StoreJob = std::function<protocol::http::Response(Store&)>;

/// A handler that reads the call on the I/O thread, with `prepare`, and responds with what its job gives.
Route::Handler from_store(const Services& services, std::function<StoreJob(const Call&)> prepare,
                          StoreJobs::Lane lane = StoreJobs::Lane::query);

}  // namespace loftwire::server
