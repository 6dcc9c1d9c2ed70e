package io.skein.chronicle;

import java.util.List;
import java.util.stream.Collectors;
import net.openhft.chronicle.map.ChronicleMap;

/** The packages of the JDK that Chronicle Map needs to be opened to it. */
final class JvmFlags {
    private static final List<Opening> NEEDED = List.of(
            new Opening("java.base", "java.lang"),
            new Opening("java.base", "java.lang.reflect"),
            new Opening("java.base", "sun.nio.ch"),
            new Opening("jdk.compiler", "com.sun.tools.javac.file"));

    private record Opening(String module, String packageName) {

        /** A JRE has no compiler to open, and can still use the maps that need none. */
        boolean isMissingFor(Module user) {
            return ModuleLayer.boot()
                    .findModule(module)
                    .filter(found -> !found.isOpen(packageName, user))
                    .isPresent();
        }

        String flagFor(Module user) {
            return "--add-opens=%s/%s=%s"
                    .formatted(module, packageName, user.isNamed() ? user.getName() : "ALL-UNNAMED");
        }
    }

    private JvmFlags() {}

    static void check() {
        Module chronicle = ChronicleMap.class.getModule();
        String missing = NEEDED.stream()
                .filter(opening -> opening.isMissingFor(chronicle))
                .map(opening -> opening.flagFor(chronicle))
                .collect(Collectors.joining(" "));
        if (!missing.isEmpty()) {
            throw new IllegalStateException("Chronicle Map needs the JVM to be started with these flags: " + missing);
        }
    }
}
