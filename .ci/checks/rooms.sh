#!/usr/bin/env bash
# The referee judges the rooms of every floor plan, on default settings, and both kinds of route in a Doom level.
source "$(dirname "$0")/../common.sh"

status=0
for truth in "$shared"/maps/floors/*_gt_segmentation.png; do
  plan=${truth%_gt_segmentation.png}
  for kind in :0.95 _furnitures:0.90; do
    map=$plan${kind%:*}.png
    printf '%-34s' "$(basename "$map")"
    sidestep rooms "$map" --out "$scratch/rooms.json" || status=1
    referee rooms "$plan.png" "$truth" "$scratch/rooms.json" --recall "${kind#*:}" --precision "${kind#*:}" || status=1
    rm -f "$scratch/rooms.json"
  done
done

level=$shared/maps/doom/my_way_home
judge() {
  printf '%-34s' "my_way_home --via $1"
  sidestep plan "$level.wad" --queries "$level.queries.csv" --via "$1" --out "$scratch/$1.jsonl" || status=1
  referee paths "$level.wad" "$level.queries.csv" "$scratch/$1.jsonl" --radius 16 "${@:2}" || status=1
}
judge roadmap
judge rooms --mean 1.15 --worst 2
exit $status
