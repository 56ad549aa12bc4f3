#include "protocol/json/stats.hpp"

#include <array>
#include <utility>

#include "base/json_writer.hpp"
#include "base/timestamp.hpp"
#include "formats/json/equipment.hpp"

namespace loftwire::protocol {
namespace {

constexpr int spot_decimals = 2;
constexpr std::size_t bytes_per_plotted_shot = 160;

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

void add_spreads(JsonWriter& out, const std::optional<analysis::Spreads>& spreads) {
  for (const auto& [name, member] : spread_fields) {
    out.key(name);
    if (!spreads) {
      out.null();
      continue;
    }
    const analysis::Spread& spread = (*spreads).*member;
    out.begin_object().key("median").number(spread.median).key("q1").number(spread.q1).key("q3").number(spread.q3);
    out.key("mean").number(spread.mean).key("sd").number(spread.sd).end_object();
  }
}

void add_spot(JsonWriter& out, std::string_view name, const analysis::Spot& spot) {
  out.key(name).begin_array().number(spot.x, spot_decimals).number(spot.z, spot_decimals).end_array();
}

void add_ellipse(JsonWriter& out, std::string_view name, const analysis::Ellipse& ellipse) {
  add_spot(out.key(name).begin_object(), "centre", ellipse.centre);
  out.key("major_m").number(ellipse.major_m).key("minor_m").number(ellipse.minor_m);
  out.key("angle_deg").number(ellipse.angle_deg).end_object();
}

void add_dispersion(JsonWriter& out, const std::optional<analysis::Dispersion>& dispersion) {
  out.key("ellipse");
  if (!dispersion) {
    out.null();
    return;
  }
  add_ellipse(out.begin_object(), "carry", dispersion->carry);
  add_ellipse(out, "total", dispersion->total);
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
  out.key("mishit").boolean(shot.mishit).key("excluded").boolean(shot.excluded).key("left_out");
  shot.left_out ? out.string(analysis::uncounted_names.at(static_cast<std::size_t>(*shot.left_out))) : out.null();
}

}  // namespace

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
