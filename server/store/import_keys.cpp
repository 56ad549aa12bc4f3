#include "server/store/import_keys.hpp"

#include <cmath>

#include <fmt/format.h>

#include "base/names.hpp"
#include "formats/shotfile/record_row.hpp"
#include "server/store/shot_row.hpp"

namespace loftwire::server {
namespace {

// The digests are FNV-1a. They are stored, so they never change.
constexpr std::uint64_t digest_start = 0xcbf29ce484222325U;

std::uint64_t mixed_byte(std::uint64_t hash, std::uint64_t byte) { return (hash ^ (byte & 0xffU)) * 0x100000001b3U; }

std::uint64_t mixed(std::uint64_t hash, std::int64_t number) {
  for (unsigned shift = 0; shift < 64; shift += 8) hash = mixed_byte(hash, static_cast<std::uint64_t>(number) >> shift);
  return hash;
}

std::uint64_t digest_of_text(std::string_view text) {
  std::uint64_t hash = digest_start;
  for (const char byte : text) hash = mixed_byte(hash, static_cast<unsigned char>(byte));
  return hash;
}

std::uint64_t digest_of_launch(const golf::Record& record) {
  const physics::Launch& launch = record.shot.strike.launch;
  std::uint64_t hash = mixed(digest_start, record.timed ? milliseconds_of(record.shot.time) / 60'000 : 0);
  for (const double figure :
       {launch.speed_mps, launch.vla_deg, launch.hla_deg, launch.spin_rpm / 100, launch.axis_deg}) {
    hash = mixed(hash, std::llround(figure * 100));
  }
  return hash;
}

std::int64_t key_of_text(std::string_view text) { return static_cast<std::int64_t>(digest_of_text(text)); }

}  // namespace

std::int64_t row_key(std::string_view row, int occurrence) {
  return static_cast<std::int64_t>(
      mixed(digest_of_text(row.substr(0, formats::shotfile::max_raw_row_bytes)), occurrence));
}

ImportKeys ImportKeyMaker::keys_of(const golf::Record& record, std::string_view row) {
  const golf::Shot& shot = record.shot;
  const golf::Equipment& equipment = shot.equipment;
  const std::uint64_t launch = digest_of_launch(record);
  return {.fingerprint = static_cast<std::int64_t>(mixed(launch, seen_[launch]++)),
          .row = row_key(row, seen_[digest_of_text(row)]++),
          .player = key_of_text(folded_name(shot.player)),
          .club = key_of_text(fmt::format("{}\n{}", shot.club ? code(*shot.club) : "", equipment.club.label)),
          .marks = key_of_text(
              fmt::format("{}\n{}\n{}", record.excluded, equipment.ball_label, fmt::join(equipment.tags, "\n")))};
}

}  // namespace loftwire::server
