package dev.sidestep;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("test-support"))
            .importPackages("dev.sidestep");

    @Test
    void dependenciesGoOneWay() {
        LayeredArchitecture layers = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String name : List.of(
                "store", "geometry", "world", "mesh", "roadmap", "path", "rooms", "steering", "avoidance", "crowd")) {
            layers = layers.layer(name).definedBy("dev.sidestep." + name + "..");
        }
        layers.whereLayer("store")
                .mayNotAccessAnyLayer()
                .whereLayer("geometry")
                .mayOnlyAccessLayers("store")
                .whereLayer("avoidance")
                .mayOnlyAccessLayers("geometry")
                .whereLayer("world")
                .mayOnlyAccessLayers("store", "geometry")
                .whereLayer("mesh")
                .mayOnlyAccessLayers("geometry", "world")
                .whereLayer("mesh")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("steering")
                .mayOnlyAccessLayers("geometry", "world")
                .whereLayer("roadmap")
                .mayOnlyAccessLayers("store", "geometry", "world")
                .whereLayer("path")
                .mayOnlyAccessLayers("store", "geometry", "world", "roadmap")
                .whereLayer("rooms")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("crowd")
                .mayNotBeAccessedByAnyLayer()
                .check(CORE);
    }

    @Test
    void eachOfTheEnginesPackagesUsesOnlyThoseBeforeIt() {
        List<String> packages = Stream.of(
                        ".state", ".traffic", ".plan", ".coordinate", ".follow", ".local", "", ".snapshot")
                .map("dev.sidestep.engine"::concat)
                .toList();
        for (int i = 1; i < packages.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages.subList(0, i).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(packages.get(i))
                    .check(CORE);
        }
        slices().matching("dev.sidestep.engine.(*)..").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void theEngineTakesOnlyEnumsFromTheFacade() {
        noClasses()
                .that()
                .resideInAPackage("dev.sidestep.engine..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("dev.sidestep.crowd")
                        .and(DescribedPredicate.not(JavaClass.Predicates.ENUMS)))
                .check(CORE);
    }

    @Test
    void theEngineAsksAboutWallsThroughOneInterface() {
        noClasses()
                .that()
                .resideInAPackage("dev.sidestep.engine..")
                .and()
                .haveNameNotMatching(".*\\.(Level|TerrainWalls)")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.Terrain(View)?")
                .check(CORE);
    }

    @Test
    void theReadersOfDurableStateKnowNothingOfTheEngine() {
        noClasses()
                .that()
                .resideInAPackage("dev.sidestep.saved..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.sidestep.engine..",
                        "dev.sidestep.crowd..",
                        "dev.sidestep.roadmap..",
                        "dev.sidestep.path..")
                .check(CORE);
    }

    @Test
    void noNameMeansTwoThings() {
        // Each of these means the same wherever it is nested, as do the stored twins of the orders.
        List<String> generic = List.of("Builder", "Kind", "Source", "Attempt", "Pose");
        assertThat(CORE.stream()
                        .filter(type -> !type.isAnonymousClass()
                                && !type.getName().matches(".*(-info|SavedOrder\\$.*|\\$\\d+)"))
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !generic.contains(name)))
                .doesNotHaveDuplicates();
    }

    @Test
    void theCoreHasNoFilesSocketsLogsOrGlobalState() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.net..", "java.util.logging..")
                .orShould()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "getProperty", String.class)
                .orShould()
                .callMethod(System.class, "getProperty", String.class, String.class)
                .check(CORE);
        fields().that().areStatic().should().beFinal().check(CORE);
    }

    @Test
    void noResultRestsOnAFunctionThatDiffersBetweenMachines() {
        List<String> inexact = List.of(
                "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "log10", "pow", "cbrt", "hypot",
                "tanh", "random");
        noClasses()
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "an inexact function of Math",
                        call -> call.getTargetOwner().isEquivalentTo(Math.class) && inexact.contains(call.getName())))
                .check(CORE);
    }
}
