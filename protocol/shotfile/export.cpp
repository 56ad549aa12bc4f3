#include "protocol/shotfile/export.hpp"

#include <utility>

#include <fmt/core.h>

namespace loftwire::protocol::shotfile {

void ExportWriter::begin(std::string& out) {
  first_ = true;
  out += format_ == ExportFormat::csv ? "speed_mps,vla_deg,hla_deg,spin_rpm,axis_deg\n" : "[";
}

void ExportWriter::add(const play::Record& record, std::string& out) {
  const auto& [speed, vla, hla, spin, axis] = record.shot.strike.launch;
  if (format_ == ExportFormat::csv) {
    out += fmt::format("{},{},{},{},{}\n", speed, vla, hla, spin, axis);
    return;
  }
  out += std::exchange(first_, false) ? "\n" : ",\n";
  out += fmt::format(R"({{"speed_mps":{},"vla_deg":{},"hla_deg":{},"spin_rpm":{},"axis_deg":{}}})", speed, vla, hla,
                     spin, axis);
}

void ExportWriter::end(std::string& out) {
  if (format_ == ExportFormat::json) out += first_ ? "]\n" : "\n]\n";
  first_ = true;
}

}  // namespace loftwire::protocol::shotfile
