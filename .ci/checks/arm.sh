#!/usr/bin/env bash
# The pinned hashes hold on an arm64 JVM: Debian's, unpacked into the scratch folder and run under qemu.
source "$(dirname "$0")/../common.sh"

# Lists of its own leave the machine's packages and architectures as they are.
apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64 -o "APT::Sandbox::User=$(id -un)"
  -o "Dir::State::Lists=$scratch/lists" -o "Dir::Cache=$scratch/cache" -o Dir::State::Status=/dev/null)
mkdir -p "$scratch"/{lists/partial,cache,bin}
"${apt[@]}" update
(cd "$scratch" && "${apt[@]}" download openjdk-17-jre-headless libc6 libstdc++6 libgcc-s1 zlib1g)
for package in "$scratch"/*.deb; do
  dpkg-deb -x "$package" "$scratch/root"
done
# Its settings are links into /etc, where this machine may have another Java's, or none.
find "$scratch/root/usr/lib/jvm" -lname '/etc/*' | while read -r link; do
  ln -sfn "$scratch/root$(readlink "$link")" "$link"
done

# Emulated, the JIT's last tier and the engine's assertions would double the time.
cat >"$scratch/bin/java" <<SH
#!/bin/sh
exec qemu-aarch64-static -cpu neoverse-n1 -L "$scratch/root" "$scratch/root/usr/lib/jvm/java-17-openjdk-arm64/bin/java" \\
  -XX:+UseSerialGC -XX:TieredStopAtLevel=1 "\$@"
SH
chmod +x "$scratch/bin/java"

report=formats/target/surefire-reports/TEST-dev.sidestep.formats.simulation.PinnedHashesTest-arm.xml
rm -f $report
mvn -B -ntp -q test -pl formats -am -Dtest=PinnedHashesTest "-Djvm=$scratch/bin/java" -Dsurefire.reportNameSuffix=arm \
  -DenableAssertions=false -Djunit.jupiter.execution.parallel.{enabled=true,mode.default=concurrent}
grep -q '"os.arch" value="aarch64"' $report || fail "PinnedHashesTest did not run on arm64"
echo "$(grep -c '<testcase name="aSceneEndsInItsPinnedState' $report) scenes end in their pinned states on arm64"
