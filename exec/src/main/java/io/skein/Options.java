package io.skein;

import io.skein.exec.client.Databases;
import io.skein.exec.database.DatabaseOptions;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * The options of a {@link Database}, which are those of a JDBC URL. It is immutable: each method returns a changed copy.
 * Values are checked when the database is opened.
 */
public final class Options {
    private static final Options DEFAULTS = new Options(Map.of());

    private final Map<String, String> values;

    private Options(Map<String, String> values) {
        this.values = values;
    }

    /** No option is set. A database that is already open keeps its own. */
    public static Options defaults() {
        return DEFAULTS;
    }

    /** How many threads work on a statement at most, the caller's included. The default is one for each processor. */
    public Options withThreads(int threads) {
        return with(DatabaseOptions.THREADS, Integer.toString(threads));
    }

    /** The working memory of all statements together. Without it, the database shares a default with the JVM's others. */
    public Options withMemoryLimit(long bytes) {
        return with(DatabaseOptions.MEMORY_LIMIT, bytes + "B");
    }

    /** The table data held in memory. Without it, the database shares a default with the JVM's others. */
    public Options withStorageLimit(long bytes) {
        return with(DatabaseOptions.STORAGE_LIMIT, bytes + "B");
    }

    /** Where statements spill. The default is {@code java.io.tmpdir}. */
    public Options withTempDirectory(Path directory) {
        return with(DatabaseOptions.TEMP_DIRECTORY, directory.toFile().getAbsolutePath());
    }

    /** Whether a named or durable database stays open when its last user has closed. By default it does not. */
    public Options withKeepOpen(boolean keepOpen) {
        return with(Databases.KEEP_OPEN, Boolean.toString(keepOpen));
    }

    /** Opens a backup or a closed database without writing anything, so that any number of processes can have it open. */
    public Options withReadOnly(boolean readOnly) {
        return with(DatabaseOptions.READ_ONLY, Boolean.toString(readOnly));
    }

    /** Lets SQL, such as {@code COPY} and {@code read_csv}, reach the files below a directory. By default it reaches none. */
    public Options withFileAccess(Path directory) {
        return with(DatabaseOptions.FILE_ACCESS, directory.toFile().getAbsolutePath());
    }

    /** Lets SQL reach no file, which is the default. {@code COPY} still works with streams. */
    public Options withoutFileAccess() {
        return with(DatabaseOptions.FILE_ACCESS, "off");
    }

    /** The options that are set, by their names in a URL. */
    @Override
    public String toString() {
        return values.toString();
    }

    Map<String, String> asText() {
        return values;
    }

    private Options with(String name, String value) {
        Map<String, String> changed = new TreeMap<>(values);
        changed.put(name, value);
        return new Options(changed);
    }
}
