#include "protocol/stream/soft_body_message.hpp"

#include "base/json_writer.hpp"
#include "formats/encoding/crypto.hpp"

namespace loftwire::protocol::stream {
namespace {

constexpr int fine_decimals = 6;

void write_shares(JsonWriter& out, const std::vector<double>& shares) {
  out.begin_array();
  for (const double share : shares) out.number(share, fine_decimals);
  out.end_array();
}

void add_film_shape(JsonWriter& out, const physics::Film& film) {
  if (film.kind == physics::Film::Kind::net) {
    out.key("kind").string("net").key("panel").integer(static_cast<std::int64_t>(film.panel));
    write_shares(out.key("u"), film.u);
    write_shares(out.key("v"), film.v);
    return;
  }
  out.key("kind").string("shell");
  out.key("against").string(film.kind == physics::Film::Kind::shell_on_net ? "net" : "ground");
  out.key("faces").begin_array();
  for (const physics::Face& face : film.faces) {
    out.begin_array();
    for (const std::uint16_t point : face) out.integer(point);
    out.end_array();
  }
  out.end_array();
}

}  // namespace

std::string soft_body_message(const golf::Shot& shot, const physics::Film& film) {
  JsonWriter out(film.frames.size() * (4 * film.rest.size() + 100) + 30 * film.rest.size() + 1000);
  out.begin_object().key("type").string("soft_body").key("shot_id").integer(shot.id).key("bay").string(shot.bay);
  add_film_shape(out, film);
  out.key("t").number(film.t, fine_decimals).key("pos").vector(film.pos).key("normal").vector(film.normal);
  out.key("rest").begin_array();
  for (const physics::Vec3 point : film.rest) out.number(point.x).number(point.y).number(point.z);
  out.end_array().key("frames").begin_array();
  for (const physics::Film::Frame& frame : film.frames) {
    out.begin_object().key("t").number(frame.t, fine_decimals).key("origin").vector(frame.origin);
    out.key("scale_m").number(frame.scale_m, 9);
    out.key("offsets")
        .raw('"' + formats::base64(std::string(frame.offsets.begin(), frame.offsets.end())) + '"')
        .end_object();
  }
  return out.end_array().end_object().take();
}

}  // namespace loftwire::protocol::stream
