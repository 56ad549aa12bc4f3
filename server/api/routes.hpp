#pragma once

#include "server/http/router.hpp"
#include "server/services.hpp"

/// The HTTP API, by topic. config/data/api/openapi.json describes each route.
namespace loftwire::server {

void add_info_routes(Router& router, const Services& services);
void add_bay_routes(Router& router, const Services& services);
void add_shot_routes(Router& router, const Services& services);
void add_page_routes(Router& router, const config::HttpSettings& settings);

}  // namespace loftwire::server
