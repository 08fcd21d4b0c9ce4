#!/usr/bin/env bash
# 600 steps give the same state as 300, a save, and 300 more. Every other JDK from 17 on that is installed takes up the
# same snapshot, and must write the same bytes.
source "$(dirname "$0")/../common.sh"

usual=$(readlink -f "${JAVA_HOME:-$(dirname "$(readlink -f "$(command -v java)")")/..}")
jdks=("$usual")
for jdk in $(readlink -f /usr/lib/jvm/* | sort -u); do
  if [ "$jdk" != "$usual" ] && grep -qsE '^JAVA_VERSION="(1[7-9]|[2-9][0-9])' "$jdk/release"; then
    jdks+=("$jdk")
  fi
done

for scene in hard/door hard/gate roam/wander; do
  sidestep run "$shared/scenes/$scene.json" --headless --steps 600 --save "$scratch/straight" --report "$scratch/straight.json" >/dev/null
  sidestep run "$shared/scenes/$scene.json" --headless --steps 300 --save "$scratch/half" >/dev/null
  for jdk in "${jdks[@]}"; do
    JAVA_HOME=$jdk sidestep run "$scratch/half" --headless --steps 300 --save "$scratch/resumed" --report "$scratch/resumed.json" >/dev/null
    hash=$(grep '"hash"' "$scratch/resumed.json")
    [ "$hash" = "$(grep '"hash"' "$scratch/straight.json")" ] || fail "$scene went another way after a save, on $jdk"
    cmp "$scratch/straight" "$scratch/resumed" || fail "$scene's last snapshot differs after a save, on $jdk"
    echo "$scene$hash $(basename "$jdk")"
  done
done
