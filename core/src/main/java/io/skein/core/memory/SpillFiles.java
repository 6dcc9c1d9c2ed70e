package io.skein.core.memory;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The descriptors behind the temporary files of one database. Each worker of a large query may have hundreds of those, and
 * the application needs descriptors too, so beyond a number they share. Shared space is freed when its last user has left.
 */
final class SpillFiles {
    private static final int UNSHARED_FILES = 64;

    /** A descriptor serves up to this part of all temporary files, so descriptors grow with the logarithm of their number. */
    private static final int SHARE = 16;

    private final TemporaryDirectory directory;
    private final Map<UnnamedFile, Integer> users = new HashMap<>();
    private int allUsers;
    private @Nullable UnnamedFile newest;

    /** How many more users the newest may get. Those that leave make no room, or it might never be freed. */
    private int vacancies;

    SpillFiles(TemporaryDirectory directory) {
        this.directory = directory;
    }

    synchronized UnnamedFile acquire() throws IOException {
        UnnamedFile file = newest;
        if (file == null || vacancies == 0 || users.size() <= UNSHARED_FILES) {
            file = new UnnamedFile(directory);
            newest = file;
            vacancies = Math.max(SHARE, allUsers / SHARE);
        }
        users.merge(file, 1, Integer::sum);
        allUsers++;
        vacancies--;
        return file;
    }

    void release(UnnamedFile file) {
        // Freeing a large file takes a while, which others need not wait for.
        if (leave(file)) {
            file.close();
        }
    }

    /** Returns whether that was its last user. */
    private synchronized boolean leave(UnnamedFile file) {
        int left = Objects.requireNonNull(users.get(file)) - 1;
        allUsers--;
        if (left > 0) {
            users.put(file, left);
            return false;
        }
        users.remove(file);
        newest = file.equals(newest) ? null : newest;
        return true;
    }
}
