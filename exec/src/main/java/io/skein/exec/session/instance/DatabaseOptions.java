package io.skein.exec.session.instance;

import com.sun.management.OperatingSystemMXBean;
import io.skein.core.error.SqlState;
import io.skein.core.setting.SettingFormat;
import io.skein.exec.file.FileAccess;
import java.lang.management.ManagementFactory;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** The options that are fixed when a database opens. */
public record DatabaseOptions(
        int threads, long memoryLimit, long storageLimit, Path temporaryDirectory, FileAccess fileAccess) {
    public static final String THREADS = "threads";
    public static final String MEMORY_LIMIT = "memory_limit";
    public static final String STORAGE_LIMIT = "storage_limit";
    public static final String TEMP_DIRECTORY = "temp_directory";
    public static final String FILE_ACCESS = "file_access";
    public static final Set<String> NAMES = Set.of(THREADS, MEMORY_LIMIT, STORAGE_LIMIT, TEMP_DIRECTORY, FILE_ACCESS);

    private static final SettingFormat<Long> THREAD_COUNT = SettingFormat.integer(1, 1024);
    private static final SettingFormat<Long> LIMIT = SettingFormat.memory(1024, 1 << 20);

    /** Asking the operating system loads the management classes, so it happens once. */
    private static final long MACHINE_BYTES = machineBytes();

    public static DatabaseOptions defaults() {
        return new DatabaseOptions(
                Runtime.getRuntime().availableProcessors(),
                MACHINE_BYTES / 4,
                MACHINE_BYTES / 2,
                Path.of(System.getProperty("java.io.tmpdir")),
                FileAccess.OFF);
    }

    /** These options with those of the map that are among {@link #NAMES}. */
    public DatabaseOptions with(Map<String, String> given) {
        String directory = given.get(TEMP_DIRECTORY);
        String files = given.get(FILE_ACCESS);
        return new DatabaseOptions(
                (int) parse(given, THREADS, THREAD_COUNT, threads),
                parse(given, MEMORY_LIMIT, LIMIT, memoryLimit),
                parse(given, STORAGE_LIMIT, LIMIT, storageLimit),
                directory == null ? temporaryDirectory : path(directory),
                files == null ? fileAccess : FileAccess.parse(files));
    }

    /** The options by name, as SHOW prints them. */
    public Map<String, String> shown() {
        return Map.of(
                THREADS,
                Integer.toString(threads),
                MEMORY_LIMIT,
                LIMIT.printer().apply(memoryLimit),
                STORAGE_LIMIT,
                LIMIT.printer().apply(storageLimit),
                TEMP_DIRECTORY,
                temporaryDirectory.toString(),
                FILE_ACCESS,
                fileAccess.toString());
    }

    public static Path path(String text) {
        try {
            return Path.of(text).toAbsolutePath().normalize();
        } catch (InvalidPathException e) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("invalid path: %s", e.getMessage());
        }
    }

    private static long parse(Map<String, String> given, String name, SettingFormat<Long> format, long otherwise) {
        String text = given.get(name);
        return text == null ? otherwise : format.parse(name, text);
    }

    /** The container's memory, in whole megabytes. */
    private static long machineBytes() {
        // Without that module the heap tells, since it defaults to a quarter of the memory.
        long bytes = ModuleLayer.boot().findModule("jdk.management").isPresent()
                        && ManagementFactory.getOperatingSystemMXBean() instanceof OperatingSystemMXBean system
                ? system.getTotalMemorySize()
                : 4 * Runtime.getRuntime().maxMemory();
        return bytes >> 22 << 22;
    }
}
