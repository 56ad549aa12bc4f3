#pragma once

#include <optional>
#include <string_view>

#include "golf/club.hpp"

namespace loftwire::formats::shotfile {

/// The club that a file's label stands for. Beyond what golf::parse_club() reads, it takes lofts ("56°"), bare numbers
/// ("7"), other languages ("Eisen 7") and a maker's words around any of these ("Ping G430 5W"). A number that no
/// golf::Club has, as in "9 Wood", gives the nearest of its family. A model's name alone gives nothing.
std::optional<golf::Club> club_of_label(std::string_view label);

/// Whether a name says which kind of club it is and no more, as "7 Iron", "Eisen 7" and "HY3" do. A loft, a model and a
/// number that no golf::Club has all say more.
bool is_plain_club_name(std::string_view name);

/// The loft in a club's name, in degrees, if it is one that a club of that kind could have.
std::optional<double> loft_in_name(std::string_view name, std::optional<golf::Club> kind);

/// Whether a title, such as a sheet's name, is a club. A lone digit is not, since it may only count something.
bool is_club_title(std::string_view title);

}  // namespace loftwire::formats::shotfile
