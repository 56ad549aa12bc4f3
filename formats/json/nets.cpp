#include "formats/json/nets.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/json/landscape.hpp"
#include "formats/json/range.hpp"

namespace loftwire::formats {
namespace {

JsonBinder net_binder(physics::Net& net) {
  JsonBinder binder;
  binder.choice("shape", net.shape, physics::net_shape_names);
  add_point(binder, "from", net.from).required();
  add_point(binder, "to", net.to).required();
  binder.number("height_m", net.height_m, physics::limits::min_net_m, physics::limits::max_net_height_m).required();
  binder.number("depth_m", net.depth_m, physics::limits::min_net_m, physics::limits::max_goal_depth_m);
  return binder;
}

JsonBinder net_list_binder(const std::string& key, std::vector<physics::Net>& nets) {
  JsonBinder binder;
  binder.list(key, nets, physics::limits::max_nets, net_binder);
  return binder;
}

void check_net_lengths(const std::string& key, const std::vector<physics::Net>& nets) {
  for (std::size_t i = 0; i < nets.size(); ++i) {
    const double length_m = distance(nets[i].from, nets[i].to);
    if (length_m >= physics::limits::min_net_m && length_m <= physics::limits::max_net_length_m) continue;
    throw InputError(fmt::format("{}[{}]: from and to are {:g} m apart, and a net is {:g} to {:g} m long", key, i,
                                 length_m, physics::limits::min_net_m, physics::limits::max_net_length_m));
  }
}

std::string_view shape_name_of(const physics::Net& net) {
  return physics::net_shape_names.at(static_cast<std::size_t>(net.shape));
}

}  // namespace

void add_nets(JsonBinder& binder, const std::string& key, std::vector<physics::Net>& nets) {
  const auto read = [key, &nets](const Json& json) {
    if (!json.is_array()) return false;
    net_list_binder(key, nets).read({{key, json}});
    check_net_lengths(key, nets);
    return true;
  };
  binder.custom(key, R"(a list such as [{"from": [60, -20], "to": [60, 20], "height_m": 15}])", read,
                [&nets] { return nets.empty() ? Json::array() : net_list_binder("nets", nets).values()["nets"]; });
}

void write_nets(JsonWriter& out, std::span<const physics::Net> nets) {
  out.begin_array();
  for (const physics::Net& net : nets) {
    write_point(out.begin_object().key("shape").string(shape_name_of(net)).key("from"), net.from);
    write_point(out.key("to"), net.to);
    out.key("height_m").number(net.height_m);
    if (net.shape == physics::NetShape::goal) out.key("depth_m").number(net.depth_m);
    out.end_object();
  }
  out.end_array();
}

void write_panels(JsonWriter& out, std::span<const physics::Net> nets, const physics::Terrain& terrain) {
  out.begin_array();
  for (const physics::Panel& panel : panels_of(nets, terrain)) {
    out.begin_object().key("net").integer(static_cast<std::int64_t>(panel.net));
    out.key("shape").string(shape_name_of(nets[panel.net])).key("corners").begin_array();
    out.vector(panel.at(0, 0)).vector(panel.at(1, 0)).vector(panel.at(1, 1)).vector(panel.at(0, 1));
    out.end_array().end_object();
  }
  out.end_array();
}

}  // namespace loftwire::formats
