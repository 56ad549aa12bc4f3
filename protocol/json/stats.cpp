#include "protocol/json/stats.hpp"

#include <array>
#include <utility>

#include "base/json_writer.hpp"
#include "base/timestamp.hpp"
#include "formats/json/equipment.hpp"

namespace loftwire::protocol {
namespace {

constexpr int spot_decimals = 2;
constexpr std::size_t bytes_per_plotted_shot = 250;

constexpr std::array<std::pair<std::string_view, analysis::Spread analysis::Spreads::*>, 4> spread_fields{{
    {"carry_m", &analysis::Spreads::carry_m},
    {"total_m", &analysis::Spreads::total_m},
    {"offline_m", &analysis::Spreads::offline_m},
    {"speed_mps", &analysis::Spreads::speed_mps},
}};

void add_tally(JsonWriter& out, std::string_view name, std::size_t count) {
  out.key(name).integer(static_cast<std::int64_t>(count));
}

template <typename OfClub>
void add_club_and_label(JsonWriter& out, const OfClub& item) {
  formats::write_club_or_null(out.key("club"), item.club);
  out.key("club_label").string(item.club_label);
}

void add_spread(JsonWriter& out, const analysis::Spread& spread) {
  out.key("median").number(spread.median).key("q1").number(spread.q1).key("q3").number(spread.q3);
  out.key("mean").number(spread.mean).key("sd").number(spread.sd);
}

void add_spreads(JsonWriter& out, const std::optional<analysis::Spreads>& spreads) {
  for (const auto& [name, member] : spread_fields) {
    out.key(name);
    if (!spreads) {
      out.null();
      continue;
    }
    add_spread(out.begin_object(), (*spreads).*member);
    out.end_object();
  }
}

void add_counted_spreads(JsonWriter& out, std::span<const std::string_view> names,
                         std::span<const std::optional<analysis::CountedSpread>> spreads) {
  for (std::size_t figure = 0; figure < names.size(); ++figure) {
    out.key(names[figure]);
    if (!spreads[figure]) {
      out.null();
      continue;
    }
    add_tally(out.begin_object(), "count", spreads[figure]->count);
    add_spread(out, spreads[figure]->spread);
    out.end_object();
  }
}

void add_spot(JsonWriter& out, std::string_view name, const analysis::Spot& spot) {
  out.key(name).begin_array().number(spot.x, spot_decimals).number(spot.z, spot_decimals).end_array();
}

void add_dispersion(JsonWriter& out, const std::optional<analysis::Dispersion>& dispersion) {
  out.key("ellipse");
  if (!dispersion) {
    out.null();
    return;
  }
  write_ellipse(out.begin_object().key("carry"), dispersion->carry);
  write_ellipse(out.key("total"), dispersion->total);
  out.end_object();
}

void add_gap(JsonWriter& out, const std::optional<analysis::Gap>& gap) {
  out.key("gap_m");
  gap ? out.number(gap->size_m) : out.null();
  out.key("gap");
  gap && !gap->flag.empty() ? out.string(gap->flag) : out.null();
}

/// An array of objects, each filled by `add_members`.
template <class Item>
void add_objects(JsonWriter& out, std::string_view name, const std::vector<Item>& items,
                 void (*add_members)(JsonWriter&, const Item&)) {
  out.key(name).begin_array();
  for (const Item& item : items) {
    add_members(out.begin_object(), item);
    out.end_object();
  }
  out.end_array();
}

void add_trend_point(JsonWriter& out, const analysis::TrendPoint& point) {
  out.key("session").integer(point.session).key("time").string(iso_timestamp(point.time));
  add_tally(out, "count", point.count);
  out.key("carry_m").number(point.carry_m);
}

void add_club_stats(JsonWriter& out, const analysis::ClubStats& club) {
  add_club_and_label(out, club);
  add_tally(out, "count", club.count);
  add_tally(out, "mishits", club.mishits);
  add_tally(out, "excluded", club.excluded);
  add_spreads(out, club.spreads);
  add_counted_spreads(out, analysis::flight_figure_names, club.flight);
  add_counted_spreads(out.key("measured").begin_object(), analysis::club_figure_names, club.measured);
  out.end_object().key("estimated").begin_object();
  add_counted_spreads(out, std::span(analysis::club_figure_names).first(analysis::estimable_club_figures),
                      club.estimated);
  out.end_object();
  add_gap(out, club.gap);
  add_dispersion(out, club.ellipse);
  add_objects(out, "trend", club.trend, add_trend_point);
}

void add_session_club(JsonWriter& out, const analysis::SessionClub& club) {
  add_club_and_label(out, club);
  add_tally(out, "count", club.count);
  add_spreads(out, club.spreads);
}

void add_session_stats(JsonWriter& out, const analysis::SessionStats& session) {
  out.key("session").integer(session.session).key("player").string(session.player).key("bay").string(session.bay);
  out.key("start").string(iso_timestamp(session.start)).key("end").string(iso_timestamp(session.end));
  add_tally(out, "count", session.count);
  add_tally(out, "shots", session.shots);
  add_objects(out, "clubs", session.clubs, add_session_club);
}

void add_plotted_shot(JsonWriter& out, const analysis::PlottedShot& shot) {
  add_club_and_label(out.key("shot_id").integer(shot.id), shot);
  out.key("session").integer(shot.session);
  add_spot(out, "carry", shot.carry);
  add_spot(out, "total", shot.total);
  out.key("hand").string(code(shot.hand));
  if (shot.face_and_path) {
    add_face_and_path(out.key("face_and_path").begin_object(), *shot.face_and_path);
    out.end_object();
  }
  // A monitor's zero is read as not measured, so one of the two alone is a strike on the other's centre line.
  if (shot.impact_across || shot.impact_up)
    add_spot(out, "impact", {shot.impact_across.value_or(0), shot.impact_up.value_or(0)});
  out.key("mishit").boolean(shot.mishit).key("excluded").boolean(shot.excluded).key("left_out");
  shot.left_out ? out.string(analysis::uncounted_names.at(static_cast<std::size_t>(*shot.left_out))) : out.null();
}

}  // namespace

void write_ellipse(JsonWriter& out, const analysis::Ellipse& ellipse) {
  add_spot(out.begin_object(), "centre", ellipse.centre);
  out.key("major_m").number(ellipse.major_m).key("minor_m").number(ellipse.minor_m);
  out.key("angle_deg").number(ellipse.angle_deg).end_object();
}

void add_face_and_path(JsonWriter& out, const golf::FaceAndPath& club) {
  out.key("face_deg")
      .number(club.face_deg, 2)
      .key("path_deg")
      .number(club.path_deg, 2)
      .key("estimated")
      .boolean(club.estimated);
}

void write_counting(JsonWriter& out, const analysis::Counting& counting) {
  using analysis::uncounted_names;
  out.begin_object().key("rule").string(counting.rule.text()).key("include").begin_array();
  for (std::size_t kind = 0; kind < uncounted_names.size(); ++kind) {
    if (counting.rule.include[kind]) out.string(uncounted_names.at(kind));
  }
  out.end_array().key("left_out").begin_object();
  for (std::size_t kind = 0; kind < uncounted_names.size(); ++kind) {
    add_tally(out, uncounted_names.at(kind), counting.left_out.at(kind));
  }
  out.end_object().end_object();
}

std::string stats_document(const analysis::Stats& stats) {
  JsonWriter out(bytes_per_plotted_shot * stats.shots.size());
  add_tally(out.begin_object(), "count", stats.shots.size());
  out.key("truncated").boolean(stats.truncated).key("mishits_left_out").boolean(stats.counting.rule.leave_out_mishits);
  write_counting(out.key("counting"), stats.counting);
  if (stats.damaged > 0) add_tally(out, "damaged", stats.damaged);
  add_objects(out, "clubs", stats.clubs, add_club_stats);
  add_objects(out, "sessions", stats.sessions, add_session_stats);
  add_objects(out, "shots", stats.shots, add_plotted_shot);
  return out.end_object().take();
}

}  // namespace loftwire::protocol
