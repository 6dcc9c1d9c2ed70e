package io.skein.core.disk;

import java.io.IOException;

/** The names of one kind of file, such as {@code log-00000007}. */
public record NumberedFiles(String prefix) {
    public String name(long number) {
        String digits = Long.toString(number);
        return prefix + "0".repeat(Math.max(0, 8 - digits.length())) + digits;
    }

    /** The numbers of those that exist, ascending. */
    public long[] list(Disk disk) throws IOException {
        return disk.list().stream()
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()))
                .filter(digits -> digits.length() >= 8 && digits.length() < 19)
                .filter(digits -> digits.chars().allMatch(digit -> digit >= '0' && digit <= '9'))
                .mapToLong(Long::parseLong)
                .sorted()
                .toArray();
    }
}
