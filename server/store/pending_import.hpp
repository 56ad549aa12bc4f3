#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "server/store/store.hpp"

namespace loftwire::server {

/// The rows of one import, which stay invisible unless it ends well. Its owner holds the import lock.
class PendingImport {
 public:
  PendingImport(Store& store, std::filesystem::path folder);

  /// Flies the shot, and returns its id.
  golf::ShotId add(golf::Record record, const ImportKeys& keys);
  golf::ShotId first_id() const { return first_id_; }
  golf::ShotId last_id() const { return last_id_; }

  /// In one transaction it commits the last rows, runs `also`, and makes visible all that `also` has not deleted.
  void publish(const std::function<void()>& also);

 private:
  void add_rows();
  void commit_hidden_rows();

  Store& store_;
  std::filesystem::path folder_;
  golf::ShotId last_id_;
  golf::ShotId first_id_ = last_id_ + 1;
  std::vector<std::pair<golf::Record, ImportKeys>> rows_;
  std::size_t raw_bytes_ = 0;  ///< The size of the original text of those rows.
  int commits_ = 0;
};

}  // namespace loftwire::server
