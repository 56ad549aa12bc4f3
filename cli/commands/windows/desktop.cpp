#include "server/platform/desktop.hpp"

#include <thread>

#include <CLI/CLI.hpp>
#include <spdlog/spdlog.h>

#include "cli/command.hpp"
#include "config/version.hpp"
#include "server/net/addresses.hpp"
#include "server/platform/log.hpp"
#include "server/platform/process.hpp"
#include "server/platform/signals.hpp"
#include "server/server.hpp"
#include "server/store/backup_folder.hpp"
#include "server/store/open_store.hpp"
#include "server/store/page_address_file.hpp"
#include "server/store/shot_ids.hpp"

namespace loftwire::cli {
namespace {

namespace platform = server::platform;

/// Someone with no terminal cannot run `loftwire restore`. Returns whether the store has been replaced.
bool offer_latest_backup(const std::string& data_dir) {
  const server::BackupFolder folder(data_dir);
  const std::optional<server::Backup> backup = folder.latest_whole();
  if (!backup) return false;
  const std::string question = fmt::format(
      "Loftwire's history is damaged, and cannot be opened.\n\nRestore the backup {}? The damaged files will be kept "
      "in {}.",
      backup->name, data_dir);
  if (!platform::ask_yes_or_no(question)) return false;
  const server::RestoreOutcome outcome = folder.restore(backup->name);
  if (!outcome.problem.empty()) throw std::runtime_error(outcome.problem);
  return true;
}

void serve_with_tray_icon(const Context& context, bool open_page) {
  server::Server server(context.settings, context.sources);
  const std::string url = server::local_url(context.settings, server.ports().http);
  spdlog::info("Loftwire {} is ready at {}", config::version(), url);
  for (const std::string& problem : server.ports().problems) spdlog::warn("{}", problem);
  const platform::TrayIcon icon(url);
  if (open_page) icon.open_page();
  server.run();
}

/// A server that holds the data folder may still be starting, or be about to end, so this keeps trying for a while.
void serve_or_open_running_one(const Context& context, bool open_page) {
  const auto give_up = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (true) {
    try {
      return serve_with_tray_icon(context, open_page);
    } catch (const server::FolderInUse&) {
      if (!open_page) return;
      if (const auto url = server::PageAddressFile::read(context.settings.data_dir))
        return platform::open_in_browser(*url);
      if (std::chrono::steady_clock::now() > give_up) throw;
      std::this_thread::sleep_for(std::chrono::milliseconds(200));
    } catch (const server::DamagedStore&) {
      if (!platform::started_from_the_desktop() || !offer_latest_backup(context.settings.data_dir)) throw;
    }
  }
}

int run_desktop(Context context, bool open_page) {
  config::Settings& settings = context.settings;
  if (platform::started_from_the_desktop()) platform::leave_console();
  platform::raise_limits();
  platform::hold_signals();
  server::make_data_folder(settings.data_dir);
  const std::string usual_log = (std::filesystem::path(settings.data_dir) / "loftwire.log").string();
  const server::Log log(settings.log_level, settings.log_format,
                        settings.log_file.empty() ? usual_log : settings.log_file);
  // The page says which ports are taken, and can choose others.
  if (settings.monitor.ports_needed == config::PortsNeeded::one)
    settings.monitor.ports_needed = config::PortsNeeded::none;
  try {
    serve_or_open_running_one(context, open_page);
  } catch (const std::exception& error) {
    spdlog::error("{}", error.what());
    throw;
  }
  return 0;
}

}  // namespace

Command add_desktop(CLI::App& app) {
  CLI::App* command = app.add_subcommand("desktop", "Run the server in the notification area, as a double click does");
  const auto no_browser = std::make_shared<bool>(false);
  command->add_flag("--no-browser", *no_browser, "Do not open the page");
  return {command, [no_browser](const Context& context) { return run_desktop(context, !*no_browser); }};
}

}  // namespace loftwire::cli
