#!/usr/bin/env bash
# The referee judges sample scenes, on default settings with the SIMD kernel and two threads.
# Usage: .ci/checks/scenes.sh [--all] [options for each run, such as --seed 2]
# Without --all it leaves out the longer ones of dense/ and mapf/, and the cases of jams, state and orders.
source "$(dirname "$0")/../common.sh"

scenes=("$shared"/scenes/{basic,hard,real,puzzles}/*.json)
if [ "${1:-}" = --all ]; then
  all=yes
  shift
  scenes+=("$shared"/scenes/{dense,mapf}/*.json)
else
  scenes+=("$shared"/scenes/dense/{bottleneck-0.9,counterflow-2,crossroads,meet-24,ramp-2.2}.json)
  scenes+=("$shared"/scenes/mapf/{empty-16-16-128,maze-32-32-2-100,room-32-32-4-100}.json)
fi

status=0
for scene in "${scenes[@]}"; do
  printf '%-40s' "${scene#"$shared"/scenes/}"
  sidestep run "$scene" --headless --kernel simd --threads 2 --trajectory "$scratch/run.csv" "$@" >/dev/null || status=1
  referee run "$scene" "$scratch/run.csv" || status=1
  rm -f "$scratch/run.csv"
done

if [ -n "${all:-}" ]; then
  mvn -B -q -DskipTests -pl cli -am package
  unzip -q cli/target/sidestep-*.zip -d "$scratch/zip"
  /usr/bin/python3 "$shared/cases/run" "$scratch"/zip/* "$shared"/cases/{jams,state,orders} || status=1
fi
exit $status
