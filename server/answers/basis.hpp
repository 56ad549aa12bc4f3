#pragma once

#include <optional>
#include <string>

#include "golf/setup.hpp"
#include "protocol/json/answers.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {

/// Which of a player's stored shots an answer stands on.
struct ChosenShots {
  Filter filter;
  analysis::CountingRule rule;
};

/// One club of a player's, by its kind and perhaps its label.
struct AskedClub {
  golf::Club kind;
  std::optional<std::string> label;
};

/// How the setup's player hits each of their clubs, or `only` one. Throws InputError if they have no club so labelled.
protocol::Basis basis_of(Store& store, const golf::BaySetup& setup, const ChosenShots& chosen,
                         const std::optional<AskedClub>& only = std::nullopt);
/// The same for advice, which names only clubs that are in the bag, and knows their part swings.
protocol::Basis carried_basis_of(Store& store, const golf::BaySetup& setup, const ChosenShots& chosen);

}  // namespace loftwire::server
