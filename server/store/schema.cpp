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
  ALTER TABLE shots ADD COLUMN activity_kind TEXT;  -- 'round', 'game' or 'drill'
  ALTER TABLE shots ADD COLUMN activity INTEGER;
  CREATE INDEX shots_by_activity ON shots (activity_kind, activity, time_ms) WHERE activity IS NOT NULL;
  ALTER TABLE shots ADD COLUMN start_y REAL;  -- the height of the ground at the start; see start_heights.hpp
  CREATE INDEX shots_without_start_y ON shots (conditions) WHERE start_y IS NULL AND (start_x != 0 OR start_z != 0);

  ALTER TABLE shots ADD COLUMN lie_side_deg REAL;

  CREATE TABLE activities (  -- rounds, games and drills
    kind TEXT NOT NULL, id INTEGER NOT NULL,
    current INTEGER NOT NULL,  -- a round or drill that is in its bay, or a game that has not been taken down
    unlisted INTEGER NOT NULL,  -- a round of the demo's, or a drill that ended with no shot
    started_ms INTEGER NOT NULL, ended_ms INTEGER,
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
  CREATE TABLE deleted_courses (id INTEGER PRIMARY KEY, file TEXT NOT NULL);  -- kept for their cards, also after an edit
  ALTER TABLE courses ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
  ALTER TABLE courses ADD COLUMN previous_file TEXT;  -- as it was before its last edit
  -- The table `rounds` stays. The next server to start moves its rows to `activities`.

  CREATE TABLE players (  -- every name that is stored anywhere; shots.player is always spelled as it is here
    key TEXT PRIMARY KEY, name TEXT NOT NULL,  -- the key is the folded name
    profile TEXT,  -- JSON, and null for a name that has only been used
    revision INTEGER NOT NULL DEFAULT 0, changed_ms INTEGER NOT NULL DEFAULT 0,
    has_card INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
  CREATE TABLE former_names (  -- imported rows may still hold these, so an erasure looks for them too
    key TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (key, name)) WITHOUT ROWID;
  ALTER TABLE shots ADD COLUMN club_label TEXT;
  ALTER TABLE shots ADD COLUMN club_loft_deg REAL;
  ALTER TABLE shots ADD COLUMN club_model TEXT;
  ALTER TABLE shots ADD COLUMN ball_label TEXT;
  ALTER TABLE shots ADD COLUMN tags TEXT;  -- a JSON list, or empty

  CREATE TABLE edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT, time_ms INTEGER NOT NULL,
    bay TEXT,  -- that of the token which made it
    shots INTEGER NOT NULL, action TEXT NOT NULL,
    player TEXT,  -- whom the shots were moved to; it is apart from the action so that it can be renamed
    undone INTEGER NOT NULL DEFAULT 0);
  CREATE TABLE edited_values (
    edit INTEGER NOT NULL, shot INTEGER NOT NULL, field TEXT NOT NULL, old TEXT NOT NULL, new TEXT NOT NULL,
    PRIMARY KEY (edit, shot, field)) WITHOUT ROWID;

  ALTER TABLE shots ADD COLUMN row_key INTEGER;  -- this and the next three are digests; see import_keys.hpp
  ALTER TABLE shots ADD COLUMN imported_player INTEGER;
  ALTER TABLE shots ADD COLUMN imported_club INTEGER;
  ALTER TABLE shots ADD COLUMN imported_marks INTEGER;
  ALTER TABLE shots ADD COLUMN replaced_by INTEGER;  -- the import that deleted it, or 0 if its own was undone
  CREATE INDEX shots_by_row_key ON shots (row_key) WHERE row_key IS NOT NULL;
  CREATE INDEX replaced_shots ON shots (replaced_by) WHERE replaced_by IS NOT NULL;
  CREATE TABLE import_records (
    id INTEGER PRIMARY KEY AUTOINCREMENT, time_ms INTEGER NOT NULL, file_name TEXT NOT NULL,
    first_shot INTEGER NOT NULL, last_shot INTEGER NOT NULL, choices TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0, file BLOB);
  INSERT INTO import_records (time_ms, file_name, first_shot, last_shot, choices)  -- all that version 1 imported
    SELECT strftime('%s') * 1000, '', 1000000000001, visible_through, '{}' FROM imports
    WHERE visible_through > 1000000000000;
  CREATE TABLE import_layouts (layout TEXT PRIMARY KEY, choices TEXT NOT NULL, used_ms INTEGER NOT NULL);

  ALTER TABLE activities ADD COLUMN event INTEGER;  -- that which a round is an entry in
  CREATE INDEX entries_by_event ON activities (event, id) WHERE event IS NOT NULL;
  CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT, season TEXT NOT NULL, course TEXT NOT NULL,  -- the season's name is folded
    closes_ms INTEGER NOT NULL, cancelled INTEGER NOT NULL, json TEXT NOT NULL);
  CREATE TABLE ratings (course_digest TEXT PRIMARY KEY, json TEXT NOT NULL);  -- any can be worked out again
  CREATE TABLE tenancies (bay TEXT PRIMARY KEY, customer INTEGER NOT NULL, since_ms INTEGER NOT NULL,
    booked_until_ms INTEGER);
  CREATE TABLE branding (name TEXT NOT NULL, logo TEXT NOT NULL);
  INSERT INTO branding VALUES ('', '');

  CREATE TABLE pending_work (name TEXT PRIMARY KEY);  -- what must be finished, even after a kill
  INSERT INTO pending_work VALUES ('version 1 shots');
)";

}  // namespace

std::span<const std::string_view> schema_steps() {
  static constexpr std::array steps{version_1, version_2};
  return steps;
}

}  // namespace loftwire::server
