# shellcheck shell=bash
# Building for Windows on Debian. cmake/windows_dependencies.cmake says what is made of these sources.

windows_source_packages=(expat highway libpng1.6 libzip qrencode sqlite3 utf8proc)

# download_sources FOLDER PACKAGE... unpacks the releases that Debian packages, as FOLDER/PACKAGE. Apt asks this
# machine's own Debian mirrors, but keeps its state apart, so the machine's settings stay as they are.
download_sources() {
  local folder=$1 state=$1/apt package
  mkdir -p "$state"/{lists/partial,parts}
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Component: main' |
    sort -u >"$state/sources.list"
  cat >"$state/apt.conf" <<EOF
#clear APT::Update;
APT::Sandbox::User "$(id -un)";
Dir { State::lists "$state/lists"; Cache "$state"; Etc { sourcelist "$state/sources.list"; sourceparts "$state/parts"; }; };
EOF
  apt-get -c "$state/apt.conf" -qq update
  for package in "${@:2}"; do
    (cd "$state" && apt-get -c apt.conf -qq source --download-only --tar-only "$package" >/dev/null)
    mkdir "$folder/$package"
    tar -xf "$state/${package}"_*.orig.tar.* -C "$folder/$package" --strip-components 1
  done
  rm -rf "$state"
}

# g++ 12.2 makes a path from text as if that were Latin-1, yet gives it back as UTF-8, so any other script is garbled.
# This puts a copy of its header, made to read UTF-8 as later versions do, where the compiler finds it first.
mend_path_header() {
  mkdir "$1/bits"
  sed 's/struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>/struct _UCvt : std::codecvt_utf8_utf16<wchar_t>/' \
    "$(x86_64-w64-mingw32-g++-posix -print-file-name=include/c++)/bits/fs_path.h" >"$1/bits/fs_path.h"
}

fill_windows_sources() {
  local folder=$PWD/build/windows-sources name
  local headers=(asio asio.hpp CLI eigen3/{Eigen,unsupported} fmt nlohmann spdlog)
  local contents="${windows_source_packages[*]} ${headers[*]}"
  [[ $(cat "$folder/packages" 2>/dev/null) != "$contents" ]] || return 0
  echo "Unpacking the libraries' sources into $folder" >&2
  rm -rf "$folder"
  mkdir -p "$folder/include"
  # Only these are linked, since the rest of /usr/include is for Linux.
  for name in "${headers[@]}"; do ln -s "/usr/include/$name" "$folder/include/"; done
  mend_path_header "$folder/include"
  download_sources "$folder" "${windows_source_packages[@]}"

  cp "$folder/libpng1.6/scripts/pnglibconf.h.prebuilt" "$folder/libpng1.6/pnglibconf.h"
  printf '#define %s\n' 'BYTEORDER 1234' 'XML_CONTEXT_BYTES 1024' 'XML_GE 0' >"$folder/expat/expat/lib/expat_config.h"
  rm "$folder/libpng1.6/pngtest.c" "$folder/qrencode/qrenc.c" # These are programs, not parts of the libraries.
  (cd "$folder/sqlite3" && ./configure --disable-tcl && make sqlite3.c) >/dev/null
  echo "$contents" >"$folder/packages"
}

# configure_windows [CMAKE OPTION...] readies build/windows.
configure_windows() {
  need product windows
  fill_windows_sources
  cmake --preset windows --log-level=WARNING "$@" >/dev/null
}

# start_wine starts a Windows of our own, with no screen, which ends with the script.
start_wine() {
  export WINEPREFIX=$PWD/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=' LC_ALL=C.UTF-8
  mkdir -p "$WINEPREFIX"
  if [[ ! -f $WINEPREFIX/ready ]]; then
    wine reg add 'HKCU\Software\Wine\Drivers' /v Graphics /d null /f &>/dev/null
    wine winecfg -v win10 &>/dev/null
    wineserver --wait
    touch "$WINEPREFIX/ready"
  fi
  trap 'wineserver --kill' EXIT
  # Wine's own processes are started here, since they would keep a test's pipes open.
  wineserver --persistent
  wine wineboot &>/dev/null </dev/null
}
