#include "formats/shotfile/table_rows.hpp"

namespace loftwire::formats::shotfile {

bool TableRows::read_ahead() {
  try {
    std::optional<CsvRecord> record = source_->next();
    if (!record) return false;
    ahead_bytes_ += record->text.size();
    ahead_.push_back({std::move(*record)});
  } catch (const LineError& error) {
    ahead_.push_back({.fault = error});
  }
  return true;
}

std::optional<CsvRecord> TableRows::take() {
  if (ahead_.empty()) return source_->next();
  Held held = std::move(ahead_.front());
  ahead_.pop_front();
  ahead_bytes_ -= held.record.text.size();
  if (held.fault) throw LineError(*held.fault);
  return std::move(held.record);
}

const CsvRecord* TableRows::peek(std::size_t offset) {
  while (ahead_.size() <= offset) {
    if (ahead_.size() >= max_look_ahead_rows || ahead_bytes_ >= max_look_ahead_bytes || !read_ahead()) return nullptr;
  }
  return &ahead_[offset].record;
}

void TableRows::refuse_broken() const {
  for (const Held& held : ahead_) {
    if (held.fault) throw LineError(*held.fault);
  }
}

void TableRows::keep_delimiter(char delimiter) {
  source_->keep_delimiter(delimiter);
  for (Held& held : ahead_) held.record = divided_by(std::move(held.record), delimiter);
}

}  // namespace loftwire::formats::shotfile
