#!/usr/bin/env bash
# The referee judges the wanderers, and both example agents play in the arena: twice, with the same result.
source "$(dirname "$0")/../common.sh"

for scene in "$shared"/scenes/roam/*.json; do
  printf '%-32s' "${scene#"$shared"/scenes/}"
  sidestep run "$scene" --headless --trajectory "$scratch/run.csv" >/dev/null
  referee roam "$scene" "$scratch/run.csv"
done

play() {
  : >"$scratch/arena.log"
  timeout 120 ./sidestep arena --headless --port 0 --lockstep --agents 2 --timeout 30 --steps 1000 2>"$scratch/arena.log" &
  local server=$! port=
  until port=$(sed -n 's/^listening on 127\.0\.0\.1://p' "$scratch/arena.log") && [ -n "$port" ]; do
    kill -0 $server 2>/dev/null || fail "the arena did not start: $(cat "$scratch/arena.log")"
    sleep 0.1
  done
  HOST=127.0.0.1 PORT=$port AGENTID=javascript node arena/examples/dodge.js &
  local javascript=$!
  HOST=127.0.0.1 PORT=$port AGENTID=python python3 arena/examples/follow.py
  wait $javascript
  wait $server || fail "the arena failed: $(cat "$scratch/arena.log")"
}

play | sort | tee "$scratch/first"
play | sort | diff "$scratch/first" - || fail "a lockstep run did not repeat"
# At top speed, 1000 ticks are 1250 m.
[ "$(awk '$2 == 1000 && $4 > 750' "$scratch/first" | wc -l)" = 2 ] || fail "an example agent did not keep moving"
