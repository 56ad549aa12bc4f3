# shellcheck shell=bash

# run_outside_checks PROGRAM tries its monitor port and the released stores from outside.
# The two checks are kept beside the repository, not in it.
run_outside_checks() {
  local check
  for check in ../shared/tools/{wirecheck,releasecheck}.py; do
    if [[ -d ${check%/*} ]]; then
      python3 -B "$check" "$1"
    else
      echo "Skipped $check, because its folder is absent" >&2
    fi
  done
}
