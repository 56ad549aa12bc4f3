#pragma once

#include <string>

#include "base/json.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {

inline constexpr std::size_t max_logo_bytes = 400'000;

/// The venue's name and logo, as the API gives them.
std::string branding_document(Store& store);
/// Sets those that `change` names. Throws InputError.
void change_branding(Store& store, const Json& change);

}  // namespace loftwire::server
