#include "server/store/pending_import.hpp"

#include "server/store/import_space.hpp"

namespace loftwire::server {
namespace {

/// A larger commit makes an import faster, but keeps a live shot waiting longer and needs a larger reserve of space.
constexpr std::size_t rows_per_commit = 200;
constexpr std::size_t raw_bytes_per_commit = std::size_t{256} * 1024;
constexpr int commits_per_checkpoint = 3;

}  // namespace

PendingImport::PendingImport(Store& store, std::filesystem::path folder)
    : store_(store),
      folder_(std::move(folder)),
      last_id_(store.database().integer("SELECT visible_through FROM imports").value()) {}

golf::ShotId PendingImport::add(golf::Record record, const ImportKeys& keys) {
  record.shot.id = ++last_id_;
  record.outcome = golf::outcome_of(record.shot);
  raw_bytes_ += record.raw.size();
  rows_.emplace_back(std::move(record), keys);
  if (rows_.size() == rows_per_commit || raw_bytes_ >= raw_bytes_per_commit) commit_hidden_rows();
  return last_id_;
}

void PendingImport::publish(const std::function<void()>& also) {
  store_.transact([&] {
    add_rows();
    also();
    store_.database().run("UPDATE imports SET visible_through = ?", {last_id_});
  });
  release_import_reserve(folder_);
}

void PendingImport::add_rows() {
  for (auto& [record, keys] : rows_) store_.add(std::move(record), keys);
  rows_.clear();
  raw_bytes_ = 0;
}

void PendingImport::commit_hidden_rows() {
  require_room_for_import(folder_);
  store_.transact([this] { add_rows(); });
  if (++commits_ % commits_per_checkpoint == 0) store_.database().checkpoint();
}

}  // namespace loftwire::server
