#include "server/store/parts_table.hpp"

#include <map>
#include <mutex>

#include <fmt/core.h>

#include "config/balls.hpp"
#include "server/store/damage.hpp"

namespace loftwire::server {
namespace {

/// The stored landscapes that are in use in this process, by digest. An entry goes after its landscape does, so there
/// are never more entries than there have been landscapes alive at once.
class SharedLandscapes {
 public:
  PartsTable::Landscape find(const std::string& digest) {
    const std::scoped_lock lock(mutex_);
    const auto found = landscapes_.find(digest);
    return found == landscapes_.end() ? nullptr : found->second.lock();
  }

  /// Returns the copy that everyone should use, which is `landscape` unless another is in use already.
  PartsTable::Landscape share(const std::string& digest, const PartsTable::Landscape& landscape) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(landscapes_, [](const auto& entry) { return entry.second.expired(); });
    std::weak_ptr<const physics::Landscape>& entry = landscapes_[digest];
    if (PartsTable::Landscape earlier = entry.lock()) return earlier;
    entry = landscape;
    return landscape;
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<const physics::Landscape>> landscapes_;
};

SharedLandscapes& shared_landscapes() {
  static SharedLandscapes landscapes;
  return landscapes;
}

}  // namespace

std::int64_t PartsTable::id_of(const Ball& ball) {
  if (const auto id = saved_id(ball.get())) return *id;
  const StoredPart part = stored_part(*ball);
  const std::int64_t id = save(part, part.digest());
  saved_.put(ball.get(), {ball, id});
  return id;
}

std::int64_t PartsTable::id_of(const Landscape& landscape) {
  if (const auto id = saved_id(landscape.get())) return *id;
  const StoredPart part = stored_part(*landscape);
  const std::string digest = part.digest();
  const std::int64_t id = save(part, digest);
  saved_.put(landscape.get(), {landscape, id});
  shared_landscapes().share(digest, landscape);
  return id;
}

std::optional<std::int64_t> PartsTable::saved_id(const void* object) {
  const SavedObject* saved = saved_.find(object);
  if (saved == nullptr || saved->object.expired()) return std::nullopt;
  return saved->id;
}

std::int64_t PartsTable::save(const StoredPart& part, const std::string& digest) {
  // A row that has this digest but other content is damaged. Writing it again mends it for its old shots too.
  database_.run(
      "INSERT INTO parts (digest, json, heights) VALUES (?, ?, ?) ON CONFLICT (digest) DO UPDATE "
      "SET json = excluded.json, heights = excluded.heights "
      "WHERE json IS NOT excluded.json OR heights IS NOT excluded.heights",
      {sqlite::Blob{digest}, part.json, sqlite::Blob{part.heights}});
  return database_.integer("SELECT id FROM parts WHERE digest = ?", {sqlite::Blob{digest}}).value();
}

PartsTable::Ball PartsTable::load_ball(std::int64_t id) {
  if (const Ball* known = balls_.find(id)) return *known;
  physics::BallProfile ball = read_stored_ball(checked_part(id, "ball"));
  const Ball shipped = config::shipped_ball(ball.name);
  return balls_.put(id,
                    shipped && *shipped == ball ? shipped : std::make_shared<physics::BallProfile>(std::move(ball)));
}

PartsTable::Landscape PartsTable::load_landscape(std::int64_t id) {
  const std::string digest = digest_of(id, "landscape");
  if (Landscape in_use = shared_landscapes().find(digest)) return in_use;
  physics::LandscapePlan plan = read_stored_landscape(checked_part(id, "landscape"));
  return shared_landscapes().share(digest, physics::landscape_of(std::move(plan)));
}

std::string PartsTable::digest_of(std::int64_t id, std::string_view what) {
  sqlite::Rows row = database_.query("SELECT digest FROM parts WHERE id = ?", {id});
  if (!row.next()) throw DamagedRow(fmt::format("its {} is missing", what));
  return row.bytes();
}

StoredPart PartsTable::checked_part(std::int64_t id, std::string_view what) {
  const std::string digest = digest_of(id, what);
  sqlite::Rows row = database_.query("SELECT json, heights FROM parts WHERE id = ?", {id});
  row.next();
  StoredPart part{row.bytes(), row.bytes()};
  if (part.digest() != digest) throw DamagedRow(fmt::format("its {} does not match its checksum", what));
  return part;
}

void PartsTable::forget() {
  saved_.clear();
  balls_.clear();
}

}  // namespace loftwire::server
