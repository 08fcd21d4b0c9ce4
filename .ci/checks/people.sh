#!/usr/bin/env bash
# Pedestrians are measured beside the recorded people, on seed 1 or on the seeds that are given.
source "$(dirname "$0")/../common.sh"

status=0
for seed in "${@:-1}"; do
  for scene in "$shared"/scenes/people/*.json; do
    [ "${scene##*/}" != expected.json ] || continue
    printf '%-24s seed %s  ' "${scene##*/}" "$seed"
    sidestep run "$scene" --headless --seed "$seed" --threads 1 --every 6 --trajectory "$scratch/run.csv" >/dev/null 2> >(grep -v "^step" >&2)
    /usr/bin/python3 "$shared/tools/people.py" judge "$scene" "$scratch/run.csv" || status=1
  done
done
exit $status
