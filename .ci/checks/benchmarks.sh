#!/usr/bin/env bash
# Every JMH suite runs once and passes its own check of the work. The times are not judged.
source "$(dirname "$0")/../common.sh"

if ! sidestep bench --smoke >"$scratch/jmh.log"; then
  cat "$scratch/jmh.log"
  exit 1
fi
sed -n '/^Benchmark  /,$p' "$scratch/jmh.log" | grep -v ':p[01]\.'
