#pragma once

#include <string>
#include <string_view>

#include "physics/conditions.hpp"

/// The stored form of conditions, balls and landscapes.
///
/// They are written with the same keys as settings have, but they are not read back by the readers of user input, whose
/// limits may change between releases. Every reader here throws DamagedRow.
namespace loftwire::server {

/// A ball or a landscape, as a row of the table `parts` holds it.
struct StoredPart {
  std::string json;
  std::string heights;  ///< A landscape's heightmap, if it has one.

  std::string digest() const;
};

/// The text leaves out the ball's profile and the landscape.
std::string stored_text(physics::Conditions conditions);
/// The result has the default ball and level ground. Each number is checked against its `stored_range`.
physics::Conditions read_stored_conditions(std::string_view text);

/// The numbers of a part are not checked, because a part that matches its digest is exactly what was played.
StoredPart stored_part(const physics::BallProfile& ball);
physics::BallProfile read_stored_ball(const StoredPart& part);

StoredPart stored_part(const physics::Landscape& landscape);
physics::LandscapePlan read_stored_landscape(const StoredPart& part);

}  // namespace loftwire::server
