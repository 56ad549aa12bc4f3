#pragma once

#include <memory>
#include <string>

#include "play/round/round.hpp"
#include "protocol/json/parse.hpp"
#include "protocol/json/writer.hpp"

/// Each reader throws InputError.
namespace loftwire::protocol {

struct RoundRequest {
  std::string course;
  play::RoundPlan plan;
};

/// What the body leaves out stays as in `defaults`.
RoundRequest read_round_request(const Json& body, play::RoundPlan defaults);
play::RoundAction read_round_action(const Json& body);

/// As displays see it.
void write_round(JsonWriter& out, const play::Round& round);

/// As the store keeps it, exactly, without its course.
Json saved_round(const play::Round& round);
play::Round restored_round(const Json& saved, std::shared_ptr<const play::Course> course);

}  // namespace loftwire::protocol
