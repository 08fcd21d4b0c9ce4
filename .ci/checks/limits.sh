#!/usr/bin/env bash
# Input past a limit is refused in a small heap, a run that dies leaves the earlier output whole, and
# the streams that the shell opens lose nothing.
source "$(dirname "$0")/../common.sh"

expect_refusal() {
  local message=$1 status=0
  shift
  JAVA_OPTS=-Xmx${heap:-256m} ./sidestep "$@" 2>"$scratch/err" || status=$?
  if [ $status != 2 ] || ! grep -qF -- "$message" "$scratch/err" || grep -qP '^\tat ' "$scratch/err"; then
    fail "sidestep $* exited with $status, and should have refused with \"$message\": $(cat "$scratch/err")"
  fi
  tail -n 1 "$scratch/err"
}

repeat() {
  awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) print text }'
}

world='"world": {"bounds": [0, 0, 3000, 3000]}'
{ echo "{$world, \"agents\": ["; repeat 1000001 '{"start": [1.5, 2.5], "goal": [3.5, 4.5]},'; echo ']}'; } >"$scratch/agents.json"
{ echo '{"world": {"obstacles": ['; repeat 2000001 '{"wall": [[1, 2], [3, 4]]},'; echo ']}}'; } >"$scratch/walls.json"
{ echo 'agents:'; repeat 1000001 '- {id: a}'; } >"$scratch/agents.yaml"
echo "{$world, \"roadmap\": {\"nodes\": 1000001}}" >"$scratch/nodes.json"
echo "{$world, \"agents\": [{\"count\": 1000000, \"startArea\": [1, 1, 2999, 2999]}]}" >"$scratch/million.json"
printf 'type octile\nheight 8193\nwidth 8192\nmap\n' >"$scratch/large.map"
printf 'type octile\nheight 8192\nwidth 8192\nmap\n..\n' >"$scratch/lying.map"
truncate -s 257M "$scratch/huge.json" "$scratch/huge.yaml"

expect_refusal "limit of 1,000,000 agents" run "$scratch/agents.json" --headless
expect_refusal "limit of 1,000,000 agents" run "$scratch/agents.yaml" --headless
expect_refusal "limit of 2,000,000 wall segments" run "$scratch/walls.json" --headless
expect_refusal "from 0 to 1,000,000" run "$scratch/nodes.json" --headless
expect_refusal "limit is 67,108,864" run "$scratch/large.map" --headless
expect_refusal "the header says width 8192" run "$scratch/lying.map" --headless
expect_refusal "limit of 256 MiB" run "$scratch/huge.json" --headless
expect_refusal "limit of 256 MiB" run "$scratch/huge.yaml" --headless
heap=32m expect_refusal "JAVA_OPTS=-Xmx" run "$scratch/million.json" --headless

mkdir "$scratch/out"
earlier=$scratch/out/run.csv
echo earlier >"$earlier"

# A limit on the size of files makes writes fail as a full disk does.
(ulimit -f 64 && expect_refusal "cannot write it" run door --headless --trajectory "$earlier")
[ "$(cat "$earlier")" = earlier ] || fail "a full disk damaged the earlier file"
[ "$(ls -A "$scratch/out")" = run.csv ] || fail "a full disk left a draft behind"

for signal in TERM KILL; do
  ./sidestep run door --headless --steps 100000000 --every 100 --trajectory "$earlier" 2>/dev/null &
  run=$!
  until [ -n "$(find "$scratch/out" -name '*.part' -size +0)" ]; do
    kill -0 $run
    sleep 0.1
  done
  kill -$signal $run
  wait $run 2>/dev/null || true
  [ "$(cat "$earlier")" = earlier ] || fail "SIG$signal damaged the earlier file"
  [ $signal = KILL ] || [ "$(ls -A "$scratch/out")" = run.csv ] || fail "SIGTERM left a draft behind"
done
echo "the earlier file is whole after a full disk, SIGTERM and SIGKILL"

log=$scratch/log
echo earlier >"$log"
sidestep run swap --headless --steps 1 --report /dev/stdout --trajectory /dev/fd/7 >>"$log" 7>>"$earlier"
[ "$(head -n 2 "$log" | xargs)" = "earlier {" ] || fail "--report /dev/stdout did not add to the log"
[ "$(head -n 2 "$earlier" | cut -d, -f1 | xargs)" = "earlier step" ] || fail "--trajectory /dev/fd/7 did not add to its file"
expect_refusal "not open for writing" run swap --headless --steps 1 --report /dev/stdin <"$log"

status=0
timeout 60 ./sidestep run swap --headless --steps 9000000000000 --trajectory - 2>"$scratch/err" | head -n 1 >/dev/null || status=$?
[ $status = 2 ] || fail "a run into a closed pipe exited with $status"
echo "logs are added to, and a closed pipe ends a run"
