# shellcheck shell=bash
# The npm packages of the display and of its tests.

# need_npm FOLDER... installs a folder's packages when its lock file is newer than they are.
need_npm() {
  local folder
  for folder in "$@"; do
    [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
      (cd "$folder" && npm ci --ignore-scripts --loglevel=error >&2)
  done
}

# run_api_tests PRESET checks that build against the published schemas and past releases, and runs the examples.
run_api_tests() {
  local files=(tests/api/*.test.mjs tests/release/*.test.mjs)
  if [[ $1 == release ]]; then
    need browser
    files+=(tests/api/*.browser.mjs tests/release/*.cmake.mjs)
  fi
  need_npm tests/api
  TEST_BINARY=$PWD/build/$1/loftwire node --test --test-concurrency="$(nproc)" "${files[@]}"
}

# run_playwright PROJECT drives the system's browsers against build/release/loftwire.
run_playwright() {
  if [[ $1 == tests ]]; then need browser firefox; else need browser; fi
  need_npm web tests/browser # Some tests import the page's own modules, and so its packages.
  (cd tests/browser && node_modules/.bin/playwright test --project "$1")
}
