#include "server/store/sqlite_storage.hpp"

#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "config/balls.hpp"
#include "formats/json/corrections.hpp"
#include "protocol/json/setup.hpp"
#include "server/core/club_tables.hpp"
#include "server/core/player_registry.hpp"
#include "server/store/activity_table.hpp"
#include "server/store/competition_table.hpp"
#include "server/store/drill_history.hpp"
#include "server/store/erase_player.hpp"
#include "server/store/gained_history.hpp"
#include "server/store/handicaps.hpp"
#include "server/store/import_space.hpp"
#include "server/store/rename_player.hpp"
#include "server/store/saved_setup.hpp"
#include "server/store/version_1_rounds.hpp"

namespace loftwire::server {
namespace {

/// Reads each current activity with `read`. One that is damaged is reported, and must not keep the rest from play.
template <typename Read>
auto read_current(Store& store, golf::ActivityKind kind, Read read) {
  std::vector<decltype(read(0))> all;
  for (const int id : current_activity_ids(store, kind)) {
    try {
      all.push_back(read(id));
    } catch (const Error& error) {
      spdlog::warn("{} {} cannot be taken up again: {}", name(kind), id, error.what());
    }
  }
  return all;
}

std::optional<golf::Result> last_stored_shot(Store& store, const std::string& bay) {
  const std::vector<golf::Record> newest = store.page({.bay = bay}, Order::newest_first, std::nullopt, 1).records;
  if (newest.empty()) return std::nullopt;
  return golf::Result{newest.front().shot, newest.front().outcome.value()};
}

}  // namespace

golf::Record stored_shot(Store& store, golf::ShotId id, bool even_if_deleted, Ground ground) {
  std::optional<golf::Record> record = store.find(id, even_if_deleted, ground);
  if (!record) throw Error(ErrorKind::not_found, fmt::format("there is no shot {}", id));
  return std::move(*record);
}

SqliteStorage::SqliteStorage(const config::Settings& settings, Store& store, ShotIds& ids, CourseLibrary& courses,
                             StoreWriter& writer, StoreJobs& jobs)
    : settings_(settings), store_(store), ids_(ids), courses_(courses), writer_(writer), jobs_(jobs) {
  ids_.start_after(store_.last_played_id());
  reclaim_space_of_killed_import();
  adopt_version_1_rounds(store_, courses_, settings_);
  refusing_to([](const Error& error) { spdlog::error("{}", error.what()); }, finish_erasure)(store_,
                                                                                             settings_.data_dir);
}

/// The first seconds' worth is cleared before play starts, since play may need the room. Millions of rows take minutes,
/// so the rest is cleared while the server runs.
void SqliteStorage::reclaim_space_of_killed_import() {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(3);
  const std::filesystem::path folder = settings_.data_dir;
  if (clear_abandoned_import(store_, folder, [&] { return std::chrono::steady_clock::now() > deadline; })) return;
  const auto clear_the_rest = [folder, &stopping = jobs_.stopping()](Store& store) {
    clear_abandoned_import(store, folder, [&] { return stopping.load(); });
    return [] {};
  };
  jobs_.ask(
      clear_the_rest, [](const Error& /*already_logged*/) {}, StoreJobs::Lane::import);
}

SavedState SqliteStorage::load_state() {
  using golf::ActivityKind;
  SavedState state{
      .rounds =
          read_current(store_, ActivityKind::round, [this](int id) { return read_round_row(store_, courses_, id); }),
      .games = read_current(store_, ActivityKind::game, [this](int id) { return read_game_row(store_, id); }),
      .last_round_id = last_activity_id(store_, ActivityKind::round),
      .last_game_id = last_activity_id(store_, ActivityKind::game),
      .players = store_.players().listed(PlayerRegistry::max_known),
      .drills = read_current(store_, ActivityKind::drill, [this](int id) { return read_drill_row(store_, id); }),
      .last_drill_id = last_activity_id(store_, ActivityKind::drill)};
  const std::vector<config::Ball> balls = config::balls_beside(settings_.conditions.ball);
  for (const auto& [bay, text] : store_.bay_changes()) {
    state.setups[bay] = read_saved_setup(Json::parse(text, nullptr, false), balls, bay);
  }
  for (sqlite::Rows rows = store_.database().query("SELECT * FROM tenancies"); rows.next();) {
    golf::Tenancy& tenancy = state.tenancies[rows.bytes()];
    tenancy = {static_cast<int>(rows.integer()), time_at(rows.integer())};
    if (!rows.take_null()) tenancy.booked_until = time_at(rows.integer());
  }
  if (!state.rounds.empty() || !state.drills.empty()) build_standard_tables();
  return state;
}

std::optional<golf::Result> SqliteStorage::load_last_shot(const std::string& bay) {
  return last_stored_shot(store_, bay);
}

std::map<DeviceKey, golf::Corrections> SqliteStorage::load_corrections() {
  std::map<DeviceKey, golf::Corrections> all;
  for (sqlite::Rows rows = store_.database().query("SELECT bay, device, json FROM corrections"); rows.next();) {
    const DeviceKey key{rows.bytes(), rows.bytes()};
    try {
      golf::Corrections saved;
      formats::corrections_binder(saved).read(parse_json(rows.bytes()));
      all[key] = saved;
    } catch (const InputError& error) {
      spdlog::warn("the corrections of a device in bay {} are damaged, and are passed over: {}", key.bay, error.what());
    }
  }
  return all;
}

void SqliteStorage::save_shot(golf::Record record) {
  writer_.write([record = std::move(record)](Store& store) { store.add(record); });
}

void SqliteStorage::save_suspicion(golf::ShotId shot, const std::string& reason) {
  writer_.write([shot, reason](Store& store) { store.set_suspicion(shot, reason); });
}

void SqliteStorage::save_exclusion(golf::ShotId shot) {
  writer_.write([shot](Store& store) { store.database().run("UPDATE shots SET excluded = 1 WHERE id = ?", {shot}); });
}

void SqliteStorage::save_drill(const golf::Drill& drill) {
  writer_.write_state(fmt::format("drill {}", drill.id), [drill](Store& store) { write_drill_row(store, drill); });
}

void SqliteStorage::save_club_data(golf::ShotId shot, const golf::ClubData& data) {
  writer_.write([shot, data](Store& store) { store.set_club_data(shot, data); });
}

void SqliteStorage::save_setup(const std::string& bay, const golf::SetupChanges& changes) {
  writer_.write_state("setup " + bay, [bay, changes](Store& store) {
    if (changes.has("player")) store.players().note(changes.values().player);
    store.save_bay_changes(bay, changes.empty() ? "" : to_text(protocol::setup_changes_json(changes)));
  });
}

void SqliteStorage::save_corrections(const DeviceKey& key, const golf::Corrections& corrections) {
  writer_.write_state(fmt::format("corrections {}\n{}", key.bay, key.device), [key, corrections](Store& store) {
    store.database().run("DELETE FROM corrections WHERE bay = ? AND device = ?", {key.bay, key.device});
    if (corrections == golf::Corrections{}) return;
    golf::Corrections bound = corrections;
    const std::string json = to_text(formats::corrections_binder(bound).values());
    store.database().run("INSERT INTO corrections VALUES (?, ?, ?)", {key.bay, key.device, json});
  });
}

void SqliteStorage::save_tenancy(const std::string& bay, const golf::Tenancy& tenancy) {
  writer_.write_state("tenancy " + bay, [bay, tenancy](Store& store) {
    const sqlite::Value until = tenancy.booked_until ? sqlite::Value(milliseconds_of(*tenancy.booked_until)) : nullptr;
    store.database().run("INSERT OR REPLACE INTO tenancies VALUES (?, ?, ?, ?)",
                         {bay, std::int64_t{tenancy.customer}, milliseconds_of(tenancy.since), until});
  });
}

bool SqliteStorage::save_round(SavedRound round) {
  const std::string key = fmt::format("round {}", round.status.id);
  return writer_.write_state(key, [round = std::move(round)](Store& store) { write_round_row(store, round); });
}

bool SqliteStorage::save_game(SavedGame game) {
  const std::string key = fmt::format("game {}", game.start->id());
  return writer_.write_state(key, [game = std::move(game)](Store& store) { write_game_row(store, game); });
}

template <typename Result, typename Job>
void SqliteStorage::answer_from_store(Reply<Result> reply, Job job, StoreJobs::Lane lane) {
  jobs_.ask([done = std::move(reply.done),
             job = std::move(job)](Store& store) { return [done, result = job(store)] { done(result); }; },
            std::move(reply.refuse), lane);
}

void SqliteStorage::load_shot(golf::ShotId id, bool even_if_deleted, Reply<golf::Shot> reply) {
  answer_from_store(std::move(reply), [=](Store& store) { return stored_shot(store, id, even_if_deleted).shot; });
}

void SqliteStorage::load_round_basis(const RoundQuery& query, Reply<RoundBasis> reply) {
  if (query.event != 0) refuse_if_failing();  // The store would lack the latest entries.
  answer_from_store(std::move(reply), [&courses = courses_, query](Store& store) {
    build_standard_tables();
    RoundBasis basis;
    if (query.event != 0) basis.event = competition_to_enter(store, query.event, query.players);
    const std::string course = basis.event ? basis.event->course : query.course;
    basis.course = courses.find(store, course);
    basis.rating = stored_rating(store, {course})
                       .value_or(golf::rating_from_length(basis.course->plan()));  // It is built already.
    if (!(basis.event ? basis.event->plan.net : query.net)) return basis;
    for (const std::string& player : query.players) {
      if (const std::optional<double> index = handicap_of(store, player).handicap.index)
        basis.handicap_indexes[player] = *index;
    }
    return basis;
  });
}

// Reading old rounds may mean building their courses, which other bays' play must not wait for.
void SqliteStorage::load_drill_basis(const DrillQuery& query, Reply<DrillBasis> reply) {
  constexpr std::int64_t latest_rounds = 20;
  const bool from_rounds = query.kind == golf::DrillKind::weakest;
  const auto read = [&courses = courses_, query, from_rounds](Store& store) {
    build_standard_tables();
    DrillBasis basis{.bests = best_drills(store, query)};
    if (from_rounds) {
      const std::string player = query.player.empty() ? golf::unused_player_name({}) : query.player;
      basis.played = all_strokes_of(
          gained_rounds(store, courses, player, golf::is_stand_in_name(player) ? query.bay : "", latest_rounds));
    }
    return basis;
  };
  answer_from_store(std::move(reply), read, from_rounds ? StoreJobs::Lane::query : StoreJobs::Lane::play);
}

void SqliteStorage::refuse_if_failing() const {
  if (writer_.has_failed()) throw Error(ErrorKind::busy, "the store is failing; try again");
}

void SqliteStorage::load_round(int id, Reply<SavedRound> reply) {
  // The stored round may lack strokes that are still in the backlog, and a change to it would then drop them.
  refuse_if_failing();
  const Reply<SavedRound> checked{[this, done = std::move(reply.done)](const SavedRound& round) {
                                    refuse_if_failing();
                                    done(round);
                                  },
                                  std::move(reply.refuse)};
  answer_from_store(checked, [&courses = courses_, id](Store& store) {
    build_standard_tables();
    return read_round_row(store, courses, id);
  });
}

void SqliteStorage::delete_course(const std::string& id, Reply<std::string> reply) {
  answer_from_store(std::move(reply), [&courses = courses_, id](Store& store) {
    courses.remove(store, id);
    return id;
  });
}

void SqliteStorage::load_history(std::vector<std::string> bays, Reply<HistoryView> reply) {
  refuse_if_failing();  // The store would lack the latest shots.
  answer_from_store(std::move(reply), [bays = std::move(bays)](Store& store) {
    HistoryView view{store.players().listed(PlayerRegistry::max_known)};
    for (const std::string& bay : bays) view.last_shots[bay] = last_stored_shot(store, bay);
    return view;
  });
}

void SqliteStorage::replace_player(const std::string& from, const std::string& to, Reply<std::int64_t> reply) {
  refuse_if_failing();  // The backlog would bring the name back.
  answer_from_store(std::move(reply), [&courses = courses_, folder = settings_.data_dir, from, to](Store& store) {
    return to.empty() ? erase_player(store, courses, folder, from, InPlay::left_alone)
                      : rename_player(store, courses, from, to, InPlay::left_alone);
  });
}

}  // namespace loftwire::server
