#include "protocol/json/recorded_round.hpp"

#include <nlohmann/json.hpp>

#include "protocol/json/round.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

// If the file of a round is accepted, what it offers to play against must be a round that can be asked for.
const Registration recorded_round_target("recorded_round", [](std::string_view input) {
  const auto report = accepted([&] {
    const golf::RecordedRound recorded = protocol::read_recorded_round(input);
    return protocol::round_check_document(recorded, protocol::check_file_of_round(recorded), "course");
  });
  if (!report) return;
  require(!protocol::read_round_request(parse_json(*report).at("plan")).plan.players.empty(),
          "it has someone to play against");
});

}  // namespace

}  // namespace loftwire::fuzz
