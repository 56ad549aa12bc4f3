#pragma once

#include <memory>
#include <string>

#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "golf/round/round.hpp"

/// Each reader throws InputError.
namespace loftwire::protocol {

struct RoundRequest {
  std::string course;
  golf::RoundPlan plan;
};

/// What the body leaves out stays as in `defaults`.
RoundRequest read_round_request(const Json& body, golf::RoundPlan defaults);
golf::RoundAction read_round_action(const Json& body);

/// As displays see it.
void write_round(JsonWriter& out, const golf::Round& round);

/// As the store keeps it, exactly, without its course.
Json saved_round(const golf::Round& round);
golf::Round restored_round(const Json& saved, std::shared_ptr<const golf::Course> course);

}  // namespace loftwire::protocol
