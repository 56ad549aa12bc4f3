#include "cli/output/plot_file.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <CLI/CLI.hpp>

#include "base/text.hpp"

namespace loftwire::cli {

void add_plot_option(CLI::App& command, std::string& path, const std::string& help) {
  command.add_option("--plot,--svg", path, help)->type_name("FILE.svg")->check([](const std::string& name) {
    return lower_case(name).ends_with(".svg") ? "" : "the file's name must end in .svg";
  });
}

void write_plot(const std::string& path, const formats::svg::Chart& chart) {
  const std::string document = formats::svg::render(chart);
  std::ofstream file(path, std::ios::binary);
  if (!(file << document).flush()) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + printable(path));
  }
}

}  // namespace loftwire::cli
