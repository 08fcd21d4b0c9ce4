#!/usr/bin/env bash
# Drives the real window through reasons, direct edits, floors and a game's snapshot, with a German keyboard and -Xcheck:jni.
# Usage: .ci/checks/window.sh [FOLDER], into which it puts pictures of the screen
source "$(dirname "$0")/../common.sh"

mvn -B -ntp -q test -pl cli -am -Dtest=WindowTour -Dsidestep.noSkips=true ${1:+"-Dsidestep.pictures=$1"}
