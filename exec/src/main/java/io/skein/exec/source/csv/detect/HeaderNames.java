package io.skein.exec.source.csv.detect;

import io.skein.core.type.value.Utf8;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes the names of a header such that SQL can use them without quotes, as a rule, and tell them apart. */
final class HeaderNames {
    /** The longest name that SQL can spell. */
    private static final int MOST_BYTES = 63;

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\ufeff]+");

    private final Set<String> taken = new HashSet<>();
    private final boolean verbatim;

    HeaderNames(boolean verbatim) {
        this.verbatim = verbatim;
    }

    /** The name for a header's cell. One that is empty is named for its field, which counts from 0. */
    String add(String cell, int field) {
        String wanted = verbatim ? cell : tidy(cell);
        String base = wanted.isEmpty() ? "column" + (field + 1) : wanted;
        String name = cut(base, "");
        for (int copy = 2; !taken.add(name); copy++) {
            name = cut(base, "_" + copy);
        }
        return name;
    }

    static String tidy(String cell) {
        String words = SPACES.matcher(cell).replaceAll(" ").strip();
        return Normalizer.normalize(words.toLowerCase(Locale.ROOT), Normalizer.Form.NFC)
                .replace(' ', '_');
    }

    private static String cut(String base, String suffix) {
        byte[] bytes = base.getBytes(StandardCharsets.UTF_8);
        int length = Math.min(bytes.length, MOST_BYTES - suffix.length());
        while (length < bytes.length && Utf8.isContinuation(bytes[length])) {
            length--;
        }
        return Utf8.decode(bytes, 0, length) + suffix;
    }
}
