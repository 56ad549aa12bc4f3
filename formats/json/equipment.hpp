#pragma once

#include <string>
#include <vector>

#include "base/json_binder.hpp"
#include "base/json_writer.hpp"
#include "golf/equipment.hpp"

namespace loftwire::formats {

/// Binds a label or a model. White space at either end is dropped.
JsonBinder& add_label(JsonBinder& binder, const std::string& key, std::string& label);
/// Binds a list of tags. They are trimmed, and those that are empty or repeated are dropped.
JsonBinder& add_tags(JsonBinder& binder, const std::string& key, std::vector<std::string>& tags);
/// Binds a club's code, or null for no club.
JsonBinder& add_club_or_null(JsonBinder& binder, const std::string& key, std::optional<golf::Club>& club);

/// Binds club_label, club_loft_deg, club_model, ball_label and tags.
JsonBinder& add_equipment(JsonBinder& binder, golf::Equipment& equipment);
/// Writes those of them that are not empty into an open object.
void write_equipment(JsonWriter& out, const golf::Equipment& equipment);

void write_texts(JsonWriter& out, const std::vector<std::string>& texts);
void write_club_or_null(JsonWriter& out, std::optional<golf::Club> club);

}  // namespace loftwire::formats
