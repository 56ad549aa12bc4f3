#pragma once

#include <memory>
#include <string>

/// Living on a desktop with no terminal. Only Windows has these.
namespace loftwire::server::platform {

/// Whether nobody would read what is printed: no shell shares our console, and stderr is no file or pipe.
bool started_from_the_desktop();

/// Lets the console window that a double click opened close again.
void leave_console();

void open_in_browser(const std::string& url);

/// These wait until the user has answered.
void show_error(const std::string& text);
bool ask_yes_or_no(const std::string& question);

/// While it lives, the notification area has our icon, with Open, Start with Windows, and Quit. Quit is a
/// Signal::stop. There can be only one.
class TrayIcon {
 public:
  explicit TrayIcon(const std::string& page_url);
  ~TrayIcon();

  /// As its menu does. It does not wait for the browser.
  void open_page() const;

 private:
  class Window;
  std::unique_ptr<Window> window_;
};

}  // namespace loftwire::server::platform
