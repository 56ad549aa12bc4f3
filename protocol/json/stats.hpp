#pragma once

#include <string>

#include "analysis/stats/stats.hpp"
#include "base/json_writer.hpp"

namespace loftwire::protocol {

/// The body of GET /api/v1/stats.
std::string stats_document(const analysis::Stats& stats);

void write_ellipse(JsonWriter& out, const analysis::Ellipse& ellipse);
/// Adds its members to an open object.
void add_face_and_path(JsonWriter& out, const golf::FaceAndPath& club);
void write_counting(JsonWriter& out, const analysis::Counting& counting);

}  // namespace loftwire::protocol
