package io.skein.exec.database;

import io.skein.core.error.SqlState;
import io.skein.core.memory.MemoryLimit;
import io.skein.core.setting.SettingFormat;
import io.skein.exec.source.file.FileAccess;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** The options that are fixed when a database opens. */
public record DatabaseOptions(
        int threads,
        MemoryLimit memoryLimit,
        MemoryLimit storageLimit,
        Path temporaryDirectory,
        FileAccess fileAccess,
        boolean readOnly) {
    public static final String READ_ONLY = "read_only";
    public static final String THREADS = "threads";
    public static final String MEMORY_LIMIT = "memory_limit";
    public static final String STORAGE_LIMIT = "storage_limit";
    public static final String TEMP_DIRECTORY = "temp_directory";
    public static final String FILE_ACCESS = "file_access";
    public static final Set<String> NAMES =
            Set.of(THREADS, MEMORY_LIMIT, STORAGE_LIMIT, TEMP_DIRECTORY, FILE_ACCESS, READ_ONLY);

    private static final SettingFormat<Long> THREAD_COUNT = SettingFormat.integer(1, 1024);
    private static final SettingFormat<Long> LIMIT = SettingFormat.memory(1024, 1 << 20);

    public static DatabaseOptions defaults() {
        return new DatabaseOptions(
                Runtime.getRuntime().availableProcessors(),
                DefaultLimits.OF_THIS_JVM.memory(),
                DefaultLimits.OF_THIS_JVM.storage(),
                Path.of(System.getProperty("java.io.tmpdir")),
                FileAccess.OFF,
                false);
    }

    /** These options with those of the map that are among {@link #NAMES}. */
    public DatabaseOptions with(Map<String, String> given) {
        String directory = given.get(TEMP_DIRECTORY);
        String files = given.get(FILE_ACCESS);
        return new DatabaseOptions(
                (int) parse(given, THREADS, THREAD_COUNT, threads),
                limit(given, MEMORY_LIMIT, memoryLimit),
                limit(given, STORAGE_LIMIT, storageLimit),
                directory == null ? temporaryDirectory : path(directory),
                files == null ? fileAccess : FileAccess.parse(files),
                given.containsKey(READ_ONLY) ? SettingFormat.flag().parse(READ_ONLY, given.get(READ_ONLY)) : readOnly);
    }

    /** The options by name, as SHOW prints them. */
    public Map<String, String> shown() {
        return Map.of(
                THREADS,
                Integer.toString(threads),
                MEMORY_LIMIT,
                LIMIT.printer().apply(memoryLimit.bytes()),
                STORAGE_LIMIT,
                LIMIT.printer().apply(storageLimit.bytes()),
                TEMP_DIRECTORY,
                temporaryDirectory.toString(),
                FILE_ACCESS,
                fileAccess.toString(),
                READ_ONLY,
                readOnly ? "on" : "off");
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

    private static MemoryLimit limit(Map<String, String> given, String name, MemoryLimit otherwise) {
        String text = given.get(name);
        return text == null ? otherwise : MemoryLimit.own(name, LIMIT.parse(name, text));
    }
}
