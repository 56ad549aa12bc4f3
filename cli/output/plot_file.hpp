#pragma once

#include <string>

#include "formats/svg/chart.hpp"

namespace CLI {
class App;
}

namespace loftwire::cli {

/// Adds `--plot FILE.svg`, or `--svg`. Other endings are refused, so that a slip cannot overwrite a shot file.
void add_plot_option(CLI::App& command, std::string& path, const std::string& help);

/// Throws std::runtime_error, naming the file, if it cannot be written.
void write_plot(const std::string& path, const formats::svg::Chart& chart);

}  // namespace loftwire::cli
