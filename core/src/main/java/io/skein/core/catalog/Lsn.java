package io.skein.core.catalog;

import io.skein.core.error.SqlState;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Positions in a publisher's write-ahead log, which are held as longs and written as in {@code 0/16B3748}. */
public final class Lsn {
    /** Before every position. */
    public static final long NONE = 0;

    private static final Pattern TEXT = Pattern.compile("([0-7]?\\p{XDigit}{1,7})/(\\p{XDigit}{1,8})");

    private Lsn() {}

    public static String text(long position) {
        return "%X/%X".formatted(position >>> Integer.SIZE, (int) position);
    }

    public static long parse(String text) {
        Matcher halves = TEXT.matcher(text);
        if (!halves.matches()) {
            throw SqlState.INVALID_TEXT_REPRESENTATION.error("invalid input syntax for type pg_lsn: \"%s\"", text);
        }
        return Long.parseLong(halves.group(1), 16) << Integer.SIZE | Long.parseLong(halves.group(2), 16);
    }
}
