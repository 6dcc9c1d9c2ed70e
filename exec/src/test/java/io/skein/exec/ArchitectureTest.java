package io.skein.exec;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.properties.HasName;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String TESTS = ArchitectureTest.class
            .getProtectionDomain()
            .getCodeSource()
            .getLocation()
            .getPath();
    private static final Pattern INTERNAL_TYPE =
            Pattern.compile("io\\.skein\\.(core|planner|exec)\\.|\\b(org|com|de|sun)\\.");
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
        forbid("io.skein.exec..", "io.skein.exec..", "io.skein", "io.skein.chronicle");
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
    void chronicleStaysInItsPackage() {
        forbid("net.openhft..", "io.skein.chronicle");
        forbid("io.skein.chronicle", "io.skein.chronicle");
    }

    @Test
    void theApiShowsNoTypeButItsOwnAndTheJdks() {
        List<String> leaks = LIBRARY.stream()
                .filter(type -> type.getPackageName().matches("io\\.skein(\\.chronicle)?"))
                .map(JavaClass::reflect)
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .flatMap(ArchitectureTest::declarations)
                .filter(INTERNAL_TYPE.asPredicate())
                .toList();
        assertEquals(List.of(), leaks);
    }

    /** Before JDK 24, a virtual thread that waits on a monitor keeps its carrier. */
    @Test
    void nothingWaitsOnAMonitor() {
        noClasses()
                .should()
                .callMethodWhere(JavaCall.Predicates.target(HasName.Predicates.name("wait")))
                .check(LIBRARY);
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

    /** All that a caller of the class sees, with type arguments. */
    private static Stream<String> declarations(Class<?> type) {
        Stream<String> supertypes = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Arrays.stream(type.getGenericInterfaces()))
                .map(Type::getTypeName);
        Stream<String> members = Stream.of(
                        Arrays.stream(type.getMethods()).map(Method::toGenericString),
                        Arrays.stream(type.getConstructors()).map(Constructor::toGenericString),
                        Arrays.stream(type.getFields()).map(Field::toGenericString))
                .flatMap(Function.identity());
        return Stream.concat(supertypes, members);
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
