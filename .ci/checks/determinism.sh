#!/usr/bin/env bash
# Threads and kernels never change a byte of a trajectory. The large scene is there to be split among the threads.
source "$(dirname "$0")/../common.sh"

cat >"$scratch/large.json" <<'JSON'
{"world": {"bounds": [-50, -40, 50, 40], "obstacles": [{"circle": [0, 10], "radius": 6}, {"wall": [[0, -40], [0, -5]]}]},
 "agents": [
  {"count": 2500, "startArea": [-49, -39, 49, 39], "goalArea": [1, -39, 49, 39], "radius": [0.2, 0.35], "speed": [1, 2]},
  {"count": 2500, "startArea": [-49, -39, 49, 39], "goal": [-45, 0], "onArrival": "leave"},
  {"count": 200, "startArea": [-49, -39, 49, 39], "behavior": "wander"}],
 "events": [{"at": 1, "add": {"circle": [20, 0], "radius": 2}}]}
JSON

digest() {
  sidestep run "$@" --headless --trajectory "$scratch/run.csv" >/dev/null
  sha256sum <"$scratch/run.csv"
}

compare() {
  local expected actual setting
  expected=$(digest "$@" --threads 1 --kernel scalar)
  for setting in "1 simd" "2 simd" "5 simd" "5 scalar"; do
    actual=$(digest "$@" --threads "${setting% *}" --kernel "${setting#* }")
    [ "$actual" = "$expected" ] || fail "$1 differs with threads and kernel: $setting"
  done
  echo "$(basename "$1"): ${expected% *}"
}

shopt -s inherit_errexit
compare obstacles
compare door --steps 900
compare "$scratch/large.json" --steps 240 --every 20
