package io.skein.core.type.value;

import io.skein.core.type.TextBuffer;
import io.skein.core.type.zone.Zone;
import io.skein.core.type.zone.ZoneNames;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The value of the setting {@code TimeZone}: a zone under the name that PostgreSQL shows for it. */
public record NamedZone(String name, Zone zone) {
    private static final Pattern HOURS = Pattern.compile("\\s*[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern INTERVAL = Pattern.compile("(?i)interval\\s*'([^']*)'");

    /**
     * Reads a zone's name or POSIX specification. A bare number of hours, or an interval, counts east of Greenwich.
     *
     * @throws IllegalArgumentException if there is no such zone
     */
    public static NamedZone ofSetting(String text) {
        Matcher interval = INTERVAL.matcher(text);
        if (interval.matches()) {
            Interval offset = IntervalText.parse(interval.group(1), null);
            if (offset.months() != 0 || offset.days() != 0) {
                throw new IllegalArgumentException("an interval time zone must not include months or days");
            }
            return ofOffset((double) offset.micros() / Calendar.MICROS_PER_SECOND);
        }
        if (HOURS.matcher(text).matches()) {
            return ofOffset(Double.parseDouble(text) * 3600);
        }
        NamedZone named = ofName(text);
        if (Calendar.offsetSeconds(0, named.zone) % 60 != 0) {
            throw new IllegalArgumentException("a zone's offset must be a whole number of minutes");
        }
        return named;
    }

    private static NamedZone ofName(String text) {
        Zone zone = ZoneNames.named(text);
        if (zone == null) {
            throw new IllegalArgumentException("expected the name or the offset of a time zone");
        }
        return new NamedZone(ZoneNames.spelling(text), zone);
    }

    private static NamedZone ofOffset(double seconds) {
        TextBuffer offset = new TextBuffer();
        DateTimeText.printOffset((int) seconds, false, offset);
        String east = offset.toString();
        return ofName("<" + east + (east.startsWith("-") ? ">+" : ">-") + east.substring(1));
    }
}
