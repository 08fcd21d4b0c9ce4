# For the checks to source: goes to the project's root, and gives them $shared, $scratch and the referee.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

shared=$(cd .. && pwd)/shared
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Debian installs numpy and scipy for its own Python, which need not be the first on the PATH.
referee() {
  /usr/bin/python3 "$shared/tools/referee.py" "$@"
}

# Keeps the JVM's notice about the Vector API out of the log.
sidestep() {
  { ./sidestep "$@" 2>&1 >&3 3>&- | sed '/Using incubator modules/d' >&2; } 3>&1
}

fail() {
  echo "$*" >&2
  exit 1
}
