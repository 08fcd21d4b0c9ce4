#!/usr/bin/env bash
# The referee judges the paths on every sample grid that has known shortest lengths.
source "$(dirname "$0")/../common.sh"

status=0
for queries in "$shared"/maps/grid/*.queries.csv; do
  map=${queries%.queries.csv}.map
  printf '%-32s' "$(basename "$map")"
  JAVA_OPTS=-Xmx1g sidestep plan "$map" --queries "$queries" --out "$scratch/paths.jsonl" >/dev/null || status=1
  referee paths "$map" "$queries" "$scratch/paths.jsonl" || status=1
  rm -f "$scratch/paths.jsonl"
done
exit $status
