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
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
                        "io.skein.core..",
                        "java..",
                        "javax..",
                        "sun.misc",
                        "org.agrona..",
                        "org.jctools..",
                        "org.jspecify..")
                .check(LIBRARY);
    }

    @Test
    void plannerKnowsNothingOfExecution() {
        forbid("io.skein.exec..", "io.skein.exec..", "io.skein", "io.skein.chronicle");
    }

    @Test
    void onlyTheUpperLayersCallThePlanner() {
        forbid(
                "io.skein.planner..",
                "io.skein.planner..",
                "io.skein.exec.database",
                "io.skein.exec.session",
                "io.skein.exec.command..",
                "io.skein.exec.client");
    }

    @Test
    void coreIsLayered() {
        requireLayers("io.skein.core.", "error", "host", "memory", "function", "expr", "transaction", "source", "plan");
        requireLayers("io.skein.core.", "vector", "storage", "transaction");
        requireLayers("io.skein.core.", "type", "catalog", "transaction");
        requireLayers("io.skein.core.", "type", "function");
    }

    @Test
    void plannerIsLayered() {
        requireLayers("io.skein.planner.", "sql", "bind", "estimate", "physical");
        requireLayers("io.skein.planner.", "sql", "bind", "logical", "physical.lower");
    }

    @Test
    void execIsLayered() {
        requireLayers(
                "io.skein.exec.",
                "runtime",
                "operator",
                "source",
                "replication",
                "database",
                "session",
                "command",
                "client");
    }

    @Test
    void everyClassHasANameOfItsOwn() {
        Map<String, Long> uses = LIBRARY.stream()
                .filter(JavaClass::isTopLevelClass)
                .collect(Collectors.groupingBy(JavaClass::getSimpleName, Collectors.counting()));
        uses.remove("package-info");
        assertEquals(
                List.of(),
                uses.keySet().stream().filter(name -> uses.get(name) > 1).toList());
    }

    @Test
    void noClassIsNamedLikeATest() {
        noClasses().should().haveSimpleNameEndingWith("Test").check(LIBRARY);
    }

    @Test
    void calciteStaysInThePlanner() {
        forbid("org.apache.calcite..", "io.skein.planner..");
    }

    @Test
    void oneClassUsesUnsafe() {
        noClasses()
                .that()
                .doNotHaveFullyQualifiedName("io.skein.core.memory.NativeMemory")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("sun.misc..")
                .check(LIBRARY);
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

    /** No package may use one that is named after it. */
    private static void requireLayers(String prefix, String... lowestFirst) {
        String[] layers =
                Arrays.stream(lowestFirst).map(name -> prefix + name + "..").toArray(String[]::new);
        for (int layer = 0; layer < layers.length - 1; layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(layers[layer])
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(Arrays.copyOfRange(layers, layer + 1, layers.length))
                    .check(LIBRARY);
        }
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
