#include "server/store/export.hpp"

namespace loftwire::server {

std::string Export::next(Store& store) {
  constexpr std::size_t shots_per_piece = 200;
  std::string piece;
  if (done_) return piece;
  if (!after_) writer_.begin(piece);
  const ShotPage page = store.page(filter_, Order::oldest_first, after_, shots_per_piece);
  for (const golf::Record& record : page.records) writer_.add(record, piece);
  damaged_ += page.damaged;
  after_ = page.next;
  done_ = !page.next;
  if (done_) writer_.end(piece);
  return piece;
}

}  // namespace loftwire::server
