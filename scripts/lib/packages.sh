# shellcheck shell=bash
# The Debian and Ubuntu packages that each job needs, and how to get the missing ones.

is_debian() { grep -qsx ID=debian /etc/os-release; }

packages_for() {
  case "$1" in
    product)
      echo -n "g++ cmake ninja-build libasio-dev nlohmann-json3-dev libspdlog-dev libfmt-dev libcli11-dev libutf8proc-dev "
      echo -n "libeigen3-dev libhwy-dev libpng-dev libssl-dev libqrencode-dev libsqlite3-dev libzip-dev libexpat1-dev "
      # Debian 12 and Ubuntu 24.04 have llhttp only as sources, in its Node package.
      if grep -qsE '^VERSION_CODENAME=(bookworm|jammy|noble)' /etc/os-release; then
        echo -n "node-llhttp "
      else
        echo -n "libllhttp-dev "
      fi
      packages_for node
      ;;
    # Debian's npm conflicts with a Node from elsewhere.
    node) command -v npm >/dev/null && echo || echo nodejs npm ca-certificates ;;
    libraries) echo g++ cmake ninja-build ;;
    python) echo python3-build python3-setuptools python3-wheel python3-venv ;;
    mono) echo mono-mcs mono-runtime ;;
    windows_compiler) echo g++-mingw-w64-x86-64-posix ;;
    tests) echo libgtest-dev libgmock-dev librapidcheck-dev python3 ;;
    package) echo dpkg-dev file ;;
    arm64) echo cmake ninja-build g++-aarch64-linux-gnu qemu-user ;;
    windows) echo g++-mingw-w64-x86-64-posix libz-mingw-w64-dev bzip2 xz-utils make tcl nsis librsvg2-bin icoutils ;;
    wine) echo wine wine64 googletest python3 ;;
    browser) is_debian && echo chromium chromium-headless-shell || echo chromium ;;
    # Ubuntu has no such package, so the test in Firefox is skipped there.
    firefox) is_debian && echo firefox-esr || echo ;;
    fuzz) echo clang libclang-rt-dev llvm ;;
    lint) echo git clang-format clang-tidy shellcheck python3 flake8 mypy ;;
  esac
}

# need JOB... installs what those jobs lack. It uses sudo only if something is missing.
need() {
  local job package wanted=() missing=() as_root=()
  for job in "$@"; do read -ra packages <<<"$(packages_for "$job")" && wanted+=("${packages[@]}"); done

  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. If the build fails, install its versions of: ${wanted[*]}" >&2
    return
  fi
  for package in "${wanted[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    command -v sudo >/dev/null || {
      echo "As root, run: apt-get install ${missing[*]}" >&2
      return 1
    }
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}
