package io.skein.exec;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String TESTS = ArchitectureTest.class
            .getProtectionDomain()
            .getCodeSource()
            .getLocation()
            .getPath();
    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(location -> !location.contains(TESTS))
            .importPackages("io.skein");

    @Test
    void coreUsesOnlyAgronaAndJcTools() {
        classes()
                .that()
                .resideInAPackage("io.skein.core..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "io.skein.core..", "java..", "sun.misc", "org.agrona..", "org.jctools..", "org.jspecify..")
                .check(LIBRARY);
    }

    @Test
    void plannerKnowsNothingOfExecution() {
        forbid("io.skein.exec..", "io.skein.exec..", "io.skein");
    }

    @Test
    void onlyTheSessionCallsThePlanner() {
        forbid("io.skein.planner..", "io.skein.planner..", "io.skein.exec.session..");
    }

    @Test
    void calciteStaysInThePlanner() {
        forbid("org.apache.calcite..", "io.skein.planner..");
    }

    @Test
    void unsafeStaysInTheMemoryPackage() {
        forbid("sun.misc..", "io.skein.core.memory");
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("io.skein.(**)").should().beFreeOfCycles().check(LIBRARY);
    }

    @Test
    void everyPackageIsNullMarked() {
        List<String> unmarked = LIBRARY.stream()
                .filter(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
                .map(JavaClass::getPackageName)
                .distinct()
                .toList();
        assertEquals(List.of(), unmarked);
    }

    private static void forbid(String used, String... exceptFrom) {
        noClasses()
                .that()
                .resideOutsideOfPackages(exceptFrom)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(used)
                .check(LIBRARY);
    }
}
