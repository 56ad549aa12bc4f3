#include "server/store/shot_ids.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "base/text.hpp"
#include "server/platform/files.hpp"
#include "server/store/open_store.hpp"

namespace loftwire::server {
namespace {

/// Seconds of shots at the fastest rate. More makes a larger jump after a kill; less, more writes.
constexpr golf::ShotId mark_lead = 100'000;

platform::LockedFile locked_folder(const std::filesystem::path& folder) {
  make_data_folder(folder);
  std::optional<platform::LockedFile> file = platform::LockedFile::try_lock(folder / "server.lock");
  if (file) return std::move(*file);
  throw FolderInUse(fmt::format("another Loftwire server is using {}. Stop it, or give this one its own --data-dir",
                                printable(folder.string(), 4096)));
}

}  // namespace

ShotIds::ShotIds(const std::filesystem::path& folder) : file_(locked_folder(folder)) {
  const std::string text = file_.read();
  std::from_chars(text.data(), text.data() + text.size(), last_);
}

ShotIds::~ShotIds() {
  writer_.reset();
  if (mark_ > 0) write_mark(last_);
}

void ShotIds::start_after(golf::ShotId stored) {
  last_ = std::max(last_, stored);
  write_mark(mark_ = last_ + mark_lead);
}

golf::ShotId ShotIds::next() {
  if (++last_ + mark_lead / 2 > mark_) {
    mark_ = last_ + mark_lead;
    writer_->submit(WorkerPool::Priority::live, [this, mark = mark_] { write_mark(mark); });
  }
  return last_;
}

void ShotIds::write_mark(golf::ShotId mark) { file_.overwrite(fmt::format("{:019}\n", mark)); }

}  // namespace loftwire::server
