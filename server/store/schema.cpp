#include "server/store/schema.hpp"

#include <array>

namespace loftwire::server {
namespace {

constexpr std::string_view version_1 = R"(
  CREATE TABLE parts (  -- ball profiles and landscapes, which many conditions share
    id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, json TEXT NOT NULL, heights BLOB);
  CREATE TABLE conditions (
    id INTEGER PRIMARY KEY, json TEXT NOT NULL, ball INTEGER NOT NULL, landscape INTEGER NOT NULL,
    UNIQUE (json, ball, landscape));
  CREATE TABLE shots (
    id INTEGER PRIMARY KEY, time_ms INTEGER NOT NULL, session INTEGER NOT NULL,
    player TEXT NOT NULL, bay TEXT NOT NULL, club TEXT, excluded INTEGER NOT NULL,
    speed_mps REAL NOT NULL, vla_deg REAL NOT NULL, hla_deg REAL NOT NULL, spin_rpm REAL NOT NULL,
    axis_deg REAL NOT NULL, conditions INTEGER NOT NULL, wind_seed INTEGER NOT NULL,
    start_x REAL NOT NULL, start_z REAL NOT NULL, aim_deg REAL NOT NULL,
    hand TEXT NOT NULL, spin_estimated INTEGER NOT NULL, monitor_carry_m REAL, club_data TEXT,
    source TEXT NOT NULL, device TEXT NOT NULL, timed INTEGER NOT NULL,
    carry_m REAL, total_m REAL, apex_m REAL, offline_m REAL, hang_s REAL, land_deg REAL, roll_m REAL, curve_m REAL,
    land_speed_mps REAL, rest_x REAL, rest_y REAL, rest_z REAL, surface TEXT, holed INTEGER, flat_carry_m REAL,
    free_carry_m REAL, goal INTEGER, kicked INTEGER NOT NULL,
    course TEXT, hole INTEGER, lie TEXT, lie_speed REAL, lie_spin REAL, lie_tilt_deg REAL,
    fingerprint INTEGER, deleted_ms INTEGER, suspect TEXT, raw BLOB);
  CREATE INDEX shots_by_time ON shots (time_ms);
  CREATE INDEX shots_by_player ON shots (player, time_ms);
  CREATE INDEX shots_by_bay ON shots (bay, time_ms);
  CREATE INDEX shots_by_club ON shots (club, time_ms);
  CREATE INDEX shots_by_session ON shots (session, time_ms);
  CREATE INDEX shots_by_fingerprint ON shots (fingerprint) WHERE fingerprint IS NOT NULL;
  CREATE INDEX deleted_shots ON shots (deleted_ms) WHERE deleted_ms IS NOT NULL;
  CREATE TABLE imports (visible_through INTEGER NOT NULL);  -- a higher id belongs to an unfinished import
  INSERT INTO imports VALUES (1000000000000);
  CREATE TABLE bays (id TEXT PRIMARY KEY, changes TEXT NOT NULL);
  CREATE TABLE courses (id TEXT PRIMARY KEY, summary TEXT NOT NULL, file TEXT NOT NULL);  -- those that were uploaded
  CREATE TABLE rounds (  -- stroke is a shot that has been hit, and that json does not count yet
    bay TEXT PRIMARY KEY, course TEXT NOT NULL, json TEXT NOT NULL, stroke INTEGER);
  CREATE TABLE corrections (bay TEXT NOT NULL, device TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (bay, device));
)";

constexpr std::string_view version_2 = R"(
  ALTER TABLE shots ADD COLUMN activity_kind TEXT;  -- 'round' or 'game'
  ALTER TABLE shots ADD COLUMN activity INTEGER;
  CREATE INDEX shots_by_activity ON shots (activity_kind, activity, time_ms) WHERE activity IS NOT NULL;
  ALTER TABLE shots ADD COLUMN start_y REAL;  -- the height of the ground at the start; see start_heights.hpp
  CREATE INDEX shots_without_start_y ON shots (conditions) WHERE start_y IS NULL AND (start_x != 0 OR start_z != 0);

  CREATE TABLE activities (  -- rounds and games
    kind TEXT NOT NULL, id INTEGER NOT NULL,
    current INTEGER NOT NULL,  -- a round that is in its bay, or a game that has not been taken down
    demo INTEGER NOT NULL, started_ms INTEGER NOT NULL, ended_ms INTEGER,
    bays TEXT NOT NULL,  -- a JSON list
    course TEXT, deleted_course INTEGER,  -- a round's; the second is its row in deleted_courses
    conditions INTEGER,  -- a game's
    state TEXT NOT NULL,  -- JSON: how it started, and its players' choices
    document TEXT NOT NULL,  -- what the API says of it, which follows from the state and the events
    PRIMARY KEY (kind, id));
  CREATE INDEX current_activities ON activities (kind, id) WHERE current;
  CREATE TABLE activity_events (  -- strokes and decisions, numbered from 0
    kind TEXT NOT NULL, id INTEGER NOT NULL, number INTEGER NOT NULL, json TEXT NOT NULL,
    PRIMARY KEY (kind, id, number)) WITHOUT ROWID;
  CREATE TABLE deleted_courses (id INTEGER PRIMARY KEY, file TEXT NOT NULL);  -- kept for the cards played on them
  -- The table `rounds` stays. The next server to start moves its rows to `activities`.
)";

}  // namespace

std::span<const std::string_view> schema_steps() {
  static constexpr std::array steps{version_1, version_2};
  return steps;
}

}  // namespace loftwire::server
