#!/usr/bin/env bash
# Pedestrians leave a real building, and with --all a festival ground too. The times are shown, and not judged.
source "$(dirname "$0")/../common.sh"

evacuate() {
  local plan=$1 group=$2 began=$SECONDS
  cat >"$scratch/$plan.yaml" <<SCENE
duration: 1800
world: {map: "$shared/maps/wkt/$plan.wkt"}
agents: [{preset: pedestrian, $group}]
SCENE
  sidestep run "$scratch/$plan.yaml" --headless --every 60 --trajectory "$scratch/run.csv" 2> >(grep -v '^step' >&2)
  echo "It took $((SECONDS - began)) s."
  /usr/bin/python3 - "$scratch/run.csv" <<'JUDGE'
import sys
import numpy as np
from scipy.spatial import cKDTree

rows = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1, usecols=(0, 3, 4))
steps = np.split(rows[:, 1:], np.flatnonzero(np.diff(rows[:, 0])) + 1)
overlaps = sum(len(cKDTree(step).query_pairs(2 * 0.18 - 1e-9)) for step in steps)
sys.exit(f"{overlaps} overlaps" if overlaps else 0)
JUDGE
}

evacuate BUW 'count: 1000, startArea: [12, 12, 55, 37], delay: [0, 20],
  exits: [[9, 19.5], [31, 9], [38.5, 9], [58, 27.5], [31, 40], [20, 40]]'
if [ "${1:-}" = --all ]; then
  evacuate aknz_evac 'count: 5000, startArea: [440, 1761, 575, 1788], delay: [0, 30],
  exits: [[514, 1680], [470, 1849], [628, 1690]]'
fi
