#include "server/store/export.hpp"

namespace loftwire::server {

std::string Export::next(Store& store) {
  constexpr std::size_t shots_per_piece = 200;
  constexpr std::size_t usual_shot_bytes = 1600;
  std::string piece;
  if (done_) return piece;
  piece.reserve(shots_per_piece * usual_shot_bytes);
  if (!after_) writer_.begin(piece);
  const PageEnd page = store.visit_page(filter_, Order::oldest_first, after_, shots_per_piece,
                                        [&](const golf::Record& record) { writer_.add(record, piece); });
  damaged_ += page.damaged;
  after_ = page.next;
  done_ = !page.next;
  if (done_) writer_.end(piece);
  return piece;
}

}  // namespace loftwire::server
