#include "server/store/export.hpp"

namespace loftwire::server {

std::string Export::next(Store& store) {
  constexpr std::size_t shots_per_piece = 200;
  std::string piece;
  if (done_) return piece;
  if (!after_) writer_.begin(piece);
  const std::vector<golf::Record> records = store.page(filter_, Order::oldest_first, after_, shots_per_piece);
  for (const golf::Record& record : records) writer_.add(record, piece);
  done_ = records.size() < shots_per_piece;
  if (done_) {
    writer_.end(piece);
  } else {
    after_ = cursor_of(records.back());
  }
  return piece;
}

}  // namespace loftwire::server
