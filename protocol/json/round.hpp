#pragma once

#include <memory>
#include <string>

#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "golf/round/round_log.hpp"

namespace loftwire::protocol {

/// Each throws InputError.
golf::RoundRequest read_round_request(const Json& body);
golf::RoundChange read_round_change(const Json& body);

/// The body that would ask for this plan.
Json round_request_json(const std::string& course, golf::RoundPlan plan);

/// A round as displays see it, in the bay of the group that it is seen from.
void write_round(JsonWriter& out, const golf::Round& round, const golf::RoundStatus& status);
std::string round_document(const golf::Round& round, const golf::RoundStatus& status);

/// The `event_entries` of a round that is or was in an event.
std::string event_entries_message(const golf::Round& round, const golf::RoundStatus& status);

/// A round as the store keeps it, exactly, without its course. Reading it back may throw InputError.
Json saved_round(const golf::Round& round);
golf::Round restored_round(const Json& saved, std::shared_ptr<const golf::Course> course);

/// A stroke or decision as the store keeps it. Reading it back may throw InputError.
Json saved_round_event(golf::RoundEvent event);
golf::RoundEvent restored_round_event(const Json& saved);

}  // namespace loftwire::protocol
