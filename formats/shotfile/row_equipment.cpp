#include "formats/shotfile/row_equipment.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/number.hpp"
#include "base/text.hpp"
#include "formats/shotfile/club_labels.hpp"

namespace loftwire::formats::shotfile {
namespace {

std::string cut_text(std::string_view text, std::size_t max_bytes) {
  text = trimmed(text);
  const auto is_visible_ascii = [](unsigned char c) { return c > ' ' && c < 0x7f; };
  if (std::ranges::all_of(text, is_visible_ascii)) return std::string(text.substr(0, max_bytes));
  std::string clean;
  while (!text.empty()) {
    const std::string_view character = text.substr(0, std::max<std::size_t>(utf8_length(text), 1));
    text.remove_prefix(character.size());
    const std::string_view kept = printable(character) == character ? character : " ";
    if (clean.size() + kept.size() > max_bytes) break;
    if (kept != " " || (!clean.empty() && clean.back() != ' ')) clean += kept;
  }
  return std::string(trimmed(clean));
}

std::string_view without_formula_guard(std::string_view cell) {
  return cell.starts_with('\'') && trimmed(cell.substr(1)).find_first_of("=+-@") == 0 ? cell.substr(1) : cell;
}

/// Both, with a space between, unless the words of one are all in the other.
std::string joined_names(std::string_view first, std::string_view second) {
  if (first.empty() || second.empty()) return std::string(first.empty() ? second : first);
  if (is_among(lower_case(second), lower_case(first))) return std::string(first);
  if (is_among(lower_case(first), lower_case(second))) return std::string(second);
  return fmt::format("{} {}", first, second);
}

/// Some files have a club's name and its type. Either may tell which kind it is, or only both: "3" and "Wood".
std::string name_of_kind(const std::string& name, const std::string& type) {
  if (type.empty() || golf::parse_club(name)) return name;
  if (name.empty() || club_of_label(type)) return type;
  const std::string both = joined_names(name, type);
  const std::optional<golf::Club> club = club_of_label(name);
  return club && club_of_label(both).value_or(*club) == *club ? name : both;
}

/// Names a club that has no name of its owner's by all else that is known of it: "Ping G430 Driver 10.5°".
std::string described_club(const std::string& kind, const golf::ClubDetails& details) {
  constexpr std::size_t max_model_bytes = 40;
  std::string name = joined_names(cut_text(details.model, max_model_bytes), kind);
  if (!details.loft_deg || loft_in_name(kind, club_of_label(kind))) return name;
  return joined_names(name, fmt::format("{:.3g}°", *details.loft_deg));
}

void name_foreign_club(const std::string& name, const std::string& type, ShotRow& shot) {
  golf::ClubDetails& details = shot.equipment.club;
  std::string kind = name_of_kind(name, type);
  if (kind.empty()) kind = details.label;
  shot.club_kind = club_of_label(kind);
  if (!shot.club_kind) shot.club_kind = club_of_label(details.label);
  if (is_plain_club_name(details.label)) {
    if (!club_of_label(kind)) kind = details.label;
    details.label.clear();
  }
  if (details.label.empty() && shot.club_kind && !is_plain_club_name(name)) details.label = name;
  if (details.label.empty()) {
    shot.club = described_club(kind, details);
  } else {
    const bool shows_kind = shot.club_kind && club_of_label(details.label) == shot.club_kind;
    shot.club = shows_kind ? details.label : joined_names(details.label, kind);
  }
  if (!shot.club_kind) shot.club_kind = club_of_label(shot.club);
}

}  // namespace

std::string as_label(std::string_view text) { return cut_text(text, golf::max_label_bytes); }

std::string label_in_cell(std::string_view cell) {
  return cell.empty() || is_blank(cell) ? std::string() : as_label(without_formula_guard(cell));
}

std::vector<std::string> tags_in_cell(std::string_view cell) {
  if (cell.empty()) return {};
  std::string text(without_formula_guard(cell));
  std::ranges::replace_if(
      text, [](char c) { return c == ',' || c == '|'; }, ';');
  std::vector<std::string> tags;
  for (const std::string_view piece : split(text, ';')) {
    if (!golf::add_tag(tags, label_in_cell(trimmed(piece)))) break;
  }
  return tags;
}

std::string cell_of_tags(const std::vector<std::string>& tags) { return fmt::format("{}", fmt::join(tags, "; ")); }

std::string labelled_club_name(std::string_view label, std::string_view kind) {
  return joined_names(as_label(label), as_label(kind));
}

void read_equipment(const Layout& layout, const CsvRecord& row, std::string_view club_above, ShotRow& shot) {
  const auto text = [&](Quantity quantity) { return label_in_cell(layout.cell(row, quantity)); };
  golf::Equipment& equipment = shot.equipment;
  equipment.club.label = text(Quantity::club_label);
  equipment.club.model = as_label(joined_names(text(Quantity::club_brand), text(Quantity::club_model)));
  const std::optional<double> loft = layout.number(row, Quantity::club_loft);
  if (loft > 0.0 && loft <= golf::max_loft_deg) equipment.club.loft_deg = loft;
  equipment.ball_label = text(Quantity::ball);
  equipment.tags = tags_in_cell(layout.cell(row, Quantity::tags));
  if (const std::string note = text(Quantity::note); !note.empty()) golf::add_tag(equipment.tags, note);
  shot.equipment_columns = {layout.has(Quantity::club_label), layout.has(Quantity::club_loft),
                            layout.has(Quantity::club_model), layout.has(Quantity::ball), layout.has(Quantity::tags)};

  std::string name = text(Quantity::club);
  if (!shot.record.empty()) {
    // Our own export has a cell for each thing, so none is worked out from another unless the club's was edited.
    shot.club_kind = club_of_label(name);
    if (equipment.club.label.empty() && !is_plain_club_name(name)) equipment.club.label = name;
    shot.club = labelled_club_name(equipment.club.label, name);
    return;
  }
  // A number under a bare "Ball" counts balls, or is their speed.
  if (parse_number(equipment.ball_label) && name_key(layout.name(Quantity::ball)) == "ball")
    equipment.ball_label.clear();
  const std::string type = text(Quantity::club_type);
  if (name.empty() && type.empty()) name = as_label(club_above);
  name_foreign_club(name, type, shot);
}

}  // namespace loftwire::formats::shotfile
