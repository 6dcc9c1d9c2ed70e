package io.skein.it;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class BoundaryTest {
    @Test
    void theseTestsSeeOnlyWhatApplicationsSee() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("io.skein.core..", "io.skein.planner..", "io.skein.exec..")
                .check(new ClassFileImporter().importPackages("io.skein.it"));
    }
}
