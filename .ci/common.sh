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

# The last release. Its API, its programs and what it stored must keep working.
release=4e256091edb30f8245d812830a8b95cb7b5bc18c

# Builds a commit: its source goes to $scratch/old, and its jars, the examples' among them, to $scratch/before.
build_commit() {
  mkdir "$scratch/old"
  git archive "$1" | tar -x -C "$scratch/old"
  (cd "$scratch/old" && mvn -B -q -Dmaven.test.skip=true -Dsidestep.lib="$scratch/before" -pl cli,examples -am package)
  cp "$scratch"/old/examples/target/examples-*.jar "$scratch/before"
}
