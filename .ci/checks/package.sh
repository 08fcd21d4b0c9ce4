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
ls sidestep-*/lib/lwjgl-glfw-*-natives-{linux,macos-arm64,windows,windows-arm64}.jar >/dev/null
bash -n <(./linked completion)
LC_ALL=C ./linked run swap --headless --report "résumé.json"
grep -q '"kernel": "simd"' "résumé.json" || fail "the package does not use the SIMD kernel"

# The README's program, against the library's jars alone and with no JVM flag: on the class path, then on the module path.
first_block() {
  awk -v fence="\`\`\`$1" '$0 == fence { inside = 1; next } /^```/ && inside { exit } inside' "$root/$2"
}
first_block java README.md >Example.java
jars=$(printf '%s:' sidestep-*/lib/{planner-core,joml,jts-core}-*.jar)
java -cp "${jars%:}" Example.java
java -p "${jars%:}" --add-modules dev.sidestep.core Example.java

# The same program as a Maven project, against what `mvn install` puts in a repository. The scratch one borrows the
# plugins of the usual one, which is left without Sidestep.
mkdir -p "$scratch/repository" project/src/main/java
find ~/.m2/repository/ -mindepth 1 -maxdepth 1 ! -name dev -exec ln -s {} "$scratch/repository" \;
maven=(mvn -B -q "-Dmaven.repo.local=$scratch/repository")
(cd "$root" && "${maven[@]}" -DskipTests -Dsidestep.internal=true -pl planner-core -am install)
program=$(sed -n 's/^.*\bclass \([A-Za-z]*\).*/\1/p' Example.java | head -n 1)
cp Example.java "project/src/main/java/$program.java"
cat >project/pom.xml <<POM
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId><artifactId>example</artifactId><version>1</version>
  <properties><maven.compiler.release>17</maven.compiler.release></properties>
  <dependencies>$(first_block xml docs/getting-started.md)</dependencies>
  <build><plugins>
    <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.1</version></plugin>
    <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.8.1</version></plugin>
  </plugins></build>
</project>
POM
(cd project && "${maven[@]}" compiler:compile dependency:copy-dependencies && java -cp 'target/classes:target/dependency/*' "$program")

# Two at once: one builds while the other waits.
git clone -q "file://$root" "$scratch/a clone"
"$scratch/a clone/sidestep" run swap --headless --trajectory first.csv &
"$scratch/a clone/sidestep" run swap --headless --trajectory second.csv
wait $!
cmp first.csv second.csv
