package io.skein.exec.source.file;

import io.skein.core.error.SqlState;
import java.io.FileNotFoundException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * One version of a file that a query reads.
 *
 * @param settled whether any later write gives another version
 */
public record InputFile(String name, FileAccess access, FileVersion version, boolean settled) {
    /** @param function the one that reads it, for messages */
    public static InputFile of(String name, FileAccess access, String function) {
        Path path = access.resolve(name);
        FileVersion found = FileVersion.of(path);
        if (found == null) {
            throw Files.exists(path)
                    ? SqlState.WRONG_OBJECT_TYPE.error("\"%s\" is not a regular file, which %s needs", name, function)
                    : FileErrors.notOpened(name, "reading", false);
        }
        return new InputFile(name, access, found, found.isSettled());
    }

    public ByteSource bytes() {
        return ByteSource.ofFile(name, version.path());
    }

    /** Unlike a channel, this is not closed by an interrupt. */
    public RandomAccessFile openForSeeking() {
        requireUnchanged();
        try {
            return new RandomAccessFile(version.path().toFile(), "r");
        } catch (FileNotFoundException e) {
            throw FileErrors.notOpened(name, "reading", true);
        }
    }

    public boolean isCurrent() {
        return settled && isUnchanged();
    }

    public void requireUnchanged() {
        if (!isUnchanged()) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error("\"%s\" has changed while it was being read", name);
        }
    }

    private boolean isUnchanged() {
        return version.equals(FileVersion.of(access.resolve(name)));
    }
}
