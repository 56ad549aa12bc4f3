// Does to a running Loftwire what Windows or a user would.
//   desktop_probe menu NUMBER   chooses that item of the tray's menu
//   desktop_probe log-off       says that the session is ending
//   desktop_probe double-click PROGRAM   starts a program as Explorer does, in a console of its own
//   desktop_probe answer yes|no          waits for a message box, prints its text and answers it
//   desktop_probe listen                 listens as another simulator does, and prints its port

#include <array>
#include <cstdio>
#include <string>
#include <vector>

#include <winsock2.h>
// This needs winsock2.h before it.
#include <windows.h>
// This needs windows.h before it.
#include <shellapi.h>

namespace {

HWND wait_for_window(const wchar_t* class_name) {
  for (int tries = 0; tries < 6000; ++tries, Sleep(20)) {
    if (HWND window = FindWindowW(class_name, nullptr)) return window;
  }
  ExitProcess(1);
}

BOOL double_click(const std::wstring& program) {
  STARTUPINFOW start{.cb = sizeof start};
  PROCESS_INFORMATION started{};
  return CreateProcessW(program.c_str(), nullptr, nullptr, nullptr, FALSE, CREATE_NEW_CONSOLE, nullptr, nullptr, &start,
                        &started);
}

BOOL CALLBACK print_text(HWND window, LPARAM /*unused*/) {
  std::array<char, 2048> text{};
  SendMessageA(window, WM_GETTEXT, text.size(), reinterpret_cast<LPARAM>(text.data()));
  std::puts(text.data());
  return TRUE;
}

BOOL answer(bool yes) {
  HWND box = wait_for_window(L"#32770");
  while (IsWindowVisible(box) == 0) Sleep(20);
  EnumChildWindows(box, print_text, 0);
  const bool is_question = IsWindowVisible(GetDlgItem(box, IDYES)) != 0;
  SendMessageW(box, WM_COMMAND, !is_question ? IDOK : yes ? IDYES : IDNO, 0);
  return TRUE;
}

BOOL listen_until_killed() {
  WSADATA started{};
  WSAStartup(MAKEWORD(2, 2), &started);
  const SOCKET listener = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{.sin_family = AF_INET};
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  int size = sizeof address;
  auto* const named = reinterpret_cast<sockaddr*>(&address);
  if (bind(listener, named, size) != 0 || listen(listener, 1) != 0 || getsockname(listener, named, &size) != 0)
    return FALSE;
  // Wine can tell whose a socket is only once that process has set such an option on it.
  const BOOL on = TRUE;
  setsockopt(listener, IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&on), sizeof on);
  std::printf("%d\n", ntohs(address.sin_port));
  std::fflush(stdout);
  Sleep(INFINITE);
  return TRUE;
}

}  // namespace

int main() {
  int count = 0;
  wchar_t** const given = CommandLineToArgvW(GetCommandLineW(), &count);
  const std::vector<std::wstring> words(given + 1, given + count);
  BOOL done = FALSE;
  if (words.at(0) == L"menu")
    done = SendMessageW(wait_for_window(L"LoftwireTray"), WM_COMMAND, std::stoi(words.at(1)), 0) == 0;
  if (words.at(0) == L"log-off")
    done = SendNotifyMessageW(wait_for_window(L"LoftwireServer"), WM_ENDSESSION, TRUE, ENDSESSION_LOGOFF);
  if (words.at(0) == L"double-click") done = double_click(words.at(1));
  if (words.at(0) == L"answer") done = answer(words.at(1) == L"yes");
  if (words.at(0) == L"listen") done = listen_until_killed();
  return done == FALSE ? 1 : 0;
}
