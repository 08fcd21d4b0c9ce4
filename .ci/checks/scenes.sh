#!/usr/bin/env bash
# The referee judges every sample scene, on default settings with the SIMD kernel and two threads.
# Arguments go to each run, as in: .ci/checks/scenes.sh --seed 2
source "$(dirname "$0")/../common.sh"

status=0
for scene in "$shared"/scenes/{basic,hard,real}/*.json; do
  printf '%-32s' "${scene#"$shared"/scenes/}"
  sidestep run "$scene" --headless --kernel simd --threads 2 --trajectory "$scratch/run.csv" "$@" >/dev/null || status=1
  referee run "$scene" "$scratch/run.csv" || status=1
  rm -f "$scratch/run.csv"
done
exit $status
