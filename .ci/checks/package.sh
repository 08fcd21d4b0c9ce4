#!/usr/bin/env bash
# What `mvn verify` packaged works away from the checkout, and so does a fresh clone.
source "$(dirname "$0")/../common.sh"
root=$PWD

for module in planner-core formats renderer arena; do
  jar=$(ls "$module"/target/"$module"-*[0-9].jar)
  unzip -l "$jar" module-info.class >/dev/null || fail "$jar has no module descriptor"
  ls "${jar%.jar}"-{sources,javadoc}.jar >/dev/null
done

elsewhere="$scratch/a folder, déjà vu"
mkdir "$elsewhere"
unzip -q cli/target/sidestep-*.zip -d "$elsewhere"
cd "$elsewhere"
ln -s sidestep-*/bin/sidestep linked
./linked --version | grep -E '^sidestep [0-9]+\.[0-9]+'
LC_ALL=C ./linked run swap --headless --report "résumé.json"
grep -q '"kernel": "simd"' "résumé.json" || fail "the package does not use the SIMD kernel"

# The README's program, against the library's jars alone and with no JVM flag: on the class path, then on the module path.
awk '/^```java/ { inside = 1; next } /^```/ && inside { exit } inside' "$root/README.md" >Example.java
jars=$(printf '%s:' sidestep-*/lib/{planner-core,joml,jts-core}-*.jar)
java -cp "${jars%:}" Example.java
java -p "${jars%:}" --add-modules dev.sidestep.core Example.java

# Two at once: one builds while the other waits.
git clone -q "file://$root" "$scratch/a clone"
"$scratch/a clone/sidestep" run swap --headless --trajectory first.csv &
"$scratch/a clone/sidestep" run swap --headless --trajectory second.csv
wait $!
cmp first.csv second.csv
