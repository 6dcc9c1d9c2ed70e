package io.skein.core.storage.durable;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.util.Arrays;

/** The names of one kind of file, such as {@code log-00000007}. Another program's file may have such a name too. */
public record NumberedFiles(String prefix) {
    /** A new, empty file, which the caller must close. */
    public record Created(long number, String name, DiskFile file) {}

    public String name(long number) {
        String digits = Long.toString(number);
        return prefix + "0".repeat(Math.max(0, 8 - digits.length())) + digits;
    }

    /** The number in a name of this kind, or -1 for any other name. */
    public long numberOf(String name) {
        String digits = name.startsWith(prefix) ? name.substring(prefix.length()) : "";
        if (digits.isEmpty() || digits.length() > 18 || digits.chars().anyMatch(digit -> digit < '0' || digit > '9')) {
            return -1;
        }
        long number = Long.parseLong(digits);
        return name(number).equals(name) ? number : -1;
    }

    /** The numbers that are taken, by anyone, ascending. */
    public long[] taken(Disk disk) throws IOException {
        return disk.list().stream()
                .mapToLong(this::numberOf)
                .filter(number -> number >= 0)
                .sorted()
                .toArray();
    }

    /** The numbers of the files that are ours, ascending. */
    public long[] ours(Disk disk) throws IOException {
        return Arrays.stream(taken(disk))
                .filter(number -> FileHeader.isOurs(disk, name(number)))
                .toArray();
    }

    /** Makes the first file after a number whose name is free. */
    public Created create(Disk disk, long after) {
        for (long number = after + 1; ; number++) {
            String name = name(number);
            try {
                return new Created(number, name, disk.create(name));
            } catch (FileAlreadyExistsException taken) {
                // The file that is there stays as it is.
            } catch (IOException e) {
                throw disk.failure(name, e);
            }
        }
    }

    /** Deletes a file, unless another program's has its name. */
    public void deleteIfOurs(Disk disk, long number) throws IOException {
        if (FileHeader.isOurs(disk, name(number))) {
            disk.delete(name(number));
        }
    }
}
