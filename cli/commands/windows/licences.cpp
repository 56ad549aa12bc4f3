#include <iostream>

#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "config/embedded.hpp"

namespace loftwire::cli {

Command add_licences(CLI::App& app) {
  return {app.add_subcommand("licences", "Print the licences of Loftwire and of the libraries in this program"),
          [](const Context& /*context*/) {
            std::cout << config::licence_files().front().bytes;
            return 0;
          }};
}

}  // namespace loftwire::cli
