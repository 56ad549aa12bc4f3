#include "server/platform/desktop.hpp"

#include <array>
#include <cstdio>
#include <future>
#include <thread>

#include "server/platform/windows/win32.hpp"

// These need windows.h before them.
#include <objbase.h>
#include <shellapi.h>

namespace loftwire::server::platform {
namespace {

constexpr const wchar_t* product_name = L"Loftwire";
/// What Windows starts when this user signs in. The uninstaller removes our value.
constexpr const wchar_t* run_key = LR"(Software\Microsoft\Windows\CurrentVersion\Run)";
constexpr UINT tray_message = WM_APP;
enum MenuItem : UINT { open_item = 1, start_with_windows_item, quit_item };

std::wstring sign_in_command() { return L'"' + program_path() + L"\" desktop --no-browser"; }

bool starts_with_windows() {
  std::array<wchar_t, 2048> command{};
  DWORD bytes = sizeof command;
  return RegGetValueW(HKEY_CURRENT_USER, run_key, product_name, RRF_RT_REG_SZ, nullptr, command.data(), &bytes) ==
             ERROR_SUCCESS &&
         command.data() == sign_in_command();
}

void set_starts_with_windows(bool wanted) {
  const std::wstring command = sign_in_command();
  const auto bytes = static_cast<DWORD>((command.size() + 1) * sizeof(wchar_t));
  const LSTATUS status = wanted
                             ? RegSetKeyValueW(HKEY_CURRENT_USER, run_key, product_name, REG_SZ, command.c_str(), bytes)
                             : RegDeleteKeyValueW(HKEY_CURRENT_USER, run_key, product_name);
  if (status != ERROR_SUCCESS) show_error("Windows refused the change: " + std::system_category().message(status));
}

}  // namespace

bool started_from_the_desktop() {
  std::array<DWORD, 2> sharing{};
  const DWORD output = GetFileType(GetStdHandle(STD_ERROR_HANDLE));
  return GetConsoleProcessList(sharing.data(), sharing.size()) <= 1 && output != FILE_TYPE_DISK &&
         output != FILE_TYPE_PIPE;
}

void leave_console() {
  // Or else later prints would go to whichever file had been given the console's handle.
  for (std::FILE* stream : {stdout, stderr}) std::freopen("NUL", "wb", stream);
  FreeConsole();
}

void open_in_browser(const std::string& url) {
  CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  const std::wstring address = to_wide(url);
  SHELLEXECUTEINFOW request{.cbSize = sizeof request,
                            .fMask = SEE_MASK_NOASYNC,
                            .lpVerb = L"open",
                            .lpFile = address.c_str(),
                            .nShow = SW_SHOWNORMAL};
  ShellExecuteExW(&request);
  CoUninitialize();
}

void show_error(const std::string& text) {
  MessageBoxW(nullptr, to_wide(text).c_str(), product_name, MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

bool ask_yes_or_no(const std::string& question) {
  return MessageBoxW(nullptr, to_wide(question).c_str(), product_name, MB_YESNO | MB_ICONWARNING | MB_SETFOREGROUND) ==
         IDYES;
}

/// The hidden window that the icon sends its messages to, and the thread that serves it.
class TrayIcon::Window {
 public:
  explicit Window(std::string page_url) : page_url_(std::move(page_url)) {
    instance = this;
    thread_ = std::thread([this] {
      icon_.hWnd = make_hidden_window(L"LoftwireTray", on_message);
      add_icon();
      made_.set_value();
      run_message_loop();
    });
    made_.get_future().wait();
  }

  ~Window() {
    Shell_NotifyIconW(NIM_DELETE, &icon_);
    PostMessageW(icon_.hWnd, WM_CANCELMODE, 0, 0);  // This closes the menu if it is open.
    PostMessageW(icon_.hWnd, WM_QUIT, 0, 0);
    thread_.join();
  }

  void post_choice(MenuItem item) const { PostMessageW(icon_.hWnd, WM_COMMAND, item, 0); }

 private:
  static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM first, LPARAM second) {
    static const UINT taskbar_created = RegisterWindowMessageW(L"TaskbarCreated");
    if (message == tray_message) {
      instance->on_icon_event(LOWORD(second), static_cast<short>(LOWORD(first)), static_cast<short>(HIWORD(first)));
    } else if (message == WM_COMMAND) {
      instance->choose(LOWORD(first));
    } else if (message == taskbar_created) {
      instance->add_icon();  // Explorer has started, or started again.
    } else if (message == WM_CLOSE) {
      request_stop();
    } else {
      return DefWindowProcW(window, message, first, second);
    }
    return 0;
  }

  void add_icon() {
    icon_.hIcon =
        static_cast<HICON>(LoadImageW(GetModuleHandleW(nullptr), L"APP", IMAGE_ICON, GetSystemMetrics(SM_CXSMICON),
                                      GetSystemMetrics(SM_CYSMICON), LR_SHARED));
    std::wstring_view(product_name).copy(&icon_.szTip[0], std::size(icon_.szTip) - 1);
    icon_.uVersion = NOTIFYICON_VERSION_4;
    Shell_NotifyIconW(NIM_ADD, &icon_);
    Shell_NotifyIconW(NIM_SETVERSION, &icon_);
  }

  void on_icon_event(UINT event, int x, int y) {
    if (event == WM_CONTEXTMENU) return show_menu(x, y);
    // A double click comes as two selections, and must open one page.
    const bool repeated = GetTickCount64() - last_opened_ms_ < GetDoubleClickTime();
    if ((event == NIN_SELECT || event == NIN_KEYSELECT) && !repeated) choose(open_item);
  }

  void show_menu(int x, int y) const {
    HMENU menu = CreatePopupMenu();
    AppendMenuW(menu, MF_STRING, open_item, L"&Open");
    AppendMenuW(menu, starts_with_windows() ? MF_CHECKED : MF_UNCHECKED, start_with_windows_item,
                L"&Start with Windows");
    AppendMenuW(menu, MF_SEPARATOR, 0, nullptr);
    AppendMenuW(menu, MF_STRING, quit_item, L"&Quit");
    SetMenuDefaultItem(menu, open_item, FALSE);
    SetForegroundWindow(icon_.hWnd);  // Or else the menu would stay when the user clicks elsewhere.
    TrackPopupMenu(menu, TPM_RIGHTBUTTON, x, y, 0, icon_.hWnd, nullptr);
    DestroyMenu(menu);
  }

  void choose(UINT item) {
    if (item == start_with_windows_item) set_starts_with_windows(!starts_with_windows());
    if (item == quit_item) request_stop();
    if (item != open_item) return;
    open_in_browser(page_url_);
    last_opened_ms_ = GetTickCount64();
  }

  static inline Window* instance = nullptr;
  std::string page_url_;
  NOTIFYICONDATAW icon_{.cbSize = sizeof icon_,
                        .uID = 1,
                        .uFlags = NIF_MESSAGE | NIF_ICON | NIF_TIP | NIF_SHOWTIP,
                        .uCallbackMessage = tray_message};
  ULONGLONG last_opened_ms_ = 0;
  std::promise<void> made_;
  std::thread thread_;
};

TrayIcon::TrayIcon(const std::string& page_url) : window_(std::make_unique<Window>(page_url)) {}
TrayIcon::~TrayIcon() = default;
void TrayIcon::open_page() const { window_->post_choice(open_item); }

}  // namespace loftwire::server::platform
