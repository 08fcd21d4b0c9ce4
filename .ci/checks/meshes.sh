#!/usr/bin/env bash
# Paths over the sample 3D levels are judged on their triangles: as they are, and turned and shifted.
source "$(dirname "$0")/../common.sh"

# Arguments: the degrees, the shift, the level without its extension, and the same for the copy.
move_level() {
  local move="function move(x, y) { X = x * c - y * s + $2; Y = x * s + y * c - $2 }
    BEGIN { a = $1 * atan2(1, 1) / 45; c = cos(a); s = sin(a); CONVFMT = \"%.6f\"; OFMT = CONVFMT }"
  LC_ALL=C awk "$move"' $1 == "v" { move($2, $4); $2 = X; $4 = Y } 1' "$3.obj" >"$4.obj"
  LC_ALL=C awk -F, -v OFS=, "$move"' NR > 1 { move($1, $2); $1 = X; $2 = Y; move($4, $5); $4 = X; $5 = Y } 1' \
    "$3.queries.csv" >"$4.queries.csv"
}

status=0
copy=$scratch/level
for level in "$shared"/maps/meshes/*.obj; do
  for move in "0 0" "37 1000000"; do
    printf '%-40s' "$(basename "$level"), turned by ${move% *}"
    move_level "${move% *}" "${move#* }" "${level%.obj}" "$copy"
    sidestep plan "$copy.obj" --queries "$copy.queries.csv" --radius 0.6 --out "$scratch/paths.jsonl" || status=1
    /usr/bin/python3 "$shared/tools/mesh.py" "$copy.obj" "$copy.queries.csv" "$scratch/paths.jsonl" || status=1
    rm -f "$scratch/paths.jsonl"
  done
done
exit $status
