package io.skein.core.value;

import io.skein.core.error.SqlState;
import io.skein.core.value.zone.Zone;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A time zone under the name that PostgreSQL shows for it. */
public record NamedZone(String name, Zone zone) {
    private static final Pattern HOURS = Pattern.compile("[-+]?\\d{1,2}(\\.\\d+)?");
    private static final Pattern POSIX =
            Pattern.compile("(?:[a-z]{3,}|<[^>]*>)?([-+]?)(\\d{1,2})(?::(\\d{1,2}))?(?::(\\d{1,2}))?");
    private static final String ABBREVIATIONS = """
            utc 0 ut 0 uct 0 gmt 0 z 0 zulu 0 wet 0 west 60 bst 60 cet 60 cest 120 met 60 mest 120 eet 120 eest 180 \
            msk 180 wat 60 sast 120 eat 180 ist 120 idt 180 pkt 300 ict 420 sgt 480 hkt 480 pht 480 awst 480 jst 540 \
            kst 540 acst 570 acdt 630 aest 600 aedt 660 nzst 720 nzdt 780 brt -180 brst -120 art -180 nst -210 \
            ndt -150 ast -240 adt -180 est -300 edt -240 cst -360 cdt -300 mst -420 mdt -360 pst -480 pdt -420 \
            akst -540 akdt -480 hst -600""";
    private static final Map<String, Zone> BY_ABBREVIATION = new HashMap<>();

    static {
        Matcher entry = Pattern.compile("(\\w+) (\\S+)").matcher(ABBREVIATIONS);
        while (entry.find()) {
            BY_ABBREVIATION.put(entry.group(1), Zone.ofOffset(60 * Integer.parseInt(entry.group(2))));
        }
    }

    /**
     * The zone of {@code SET TIME ZONE}, where a bare number counts hours east of Greenwich.
     *
     * @throws IllegalArgumentException if there is no such zone
     */
    public static NamedZone ofSetting(String text) {
        NamedZone zone = HOURS.matcher(text).matches()
                ? ofOffset((int) Math.round(Double.parseDouble(text) * 3600))
                : ofName(text);
        if (zone == null) {
            throw new IllegalArgumentException("expected the name or the offset of a time zone");
        }
        return zone;
    }

    /** The zone of an abbreviation, a name or a POSIX offset, which counts westwards. Case does not matter. */
    public static @Nullable Zone find(String text) {
        Zone abbreviated = BY_ABBREVIATION.get(Ascii.toLowerCase(text));
        if (abbreviated != null) {
            return abbreviated;
        }
        NamedZone named = ofName(text);
        return named == null ? null : named.zone;
    }

    /** As {@link #find}, but fails if there is none. */
    public static Zone resolve(String text) {
        Zone zone = find(text);
        if (zone == null) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("time zone \"%s\" not recognized", text);
        }
        return zone;
    }

    private static @Nullable NamedZone ofName(String text) {
        String lower = Ascii.toLowerCase(text);
        if (Set.of("utc", "est", "mst", "hst").contains(lower)) {
            return new NamedZone(text.toUpperCase(Locale.ROOT), Objects.requireNonNull(BY_ABBREVIATION.get(lower)));
        }
        String region = Regions.BY_LOWER_CASE.get(lower);
        if (region != null) {
            return new NamedZone(region, Zone.of(ZoneId.of(region)));
        }
        Matcher posix = POSIX.matcher(lower);
        if (!posix.matches()) {
            return null;
        }
        int west = 0;
        for (int group = 2; group <= 4; group++) {
            west = 60 * west + Integer.parseInt(Objects.requireNonNullElse(posix.group(group), "0"));
        }
        NamedZone fixed = ofOffset(posix.group(1).equals("-") ? west : -west);
        return fixed == null ? null : new NamedZone(text.toUpperCase(Locale.ROOT), fixed.zone);
    }

    private static @Nullable NamedZone ofOffset(int seconds) {
        TextBuffer east = new TextBuffer();
        DateTimeText.printOffset(seconds, false, east);
        String digits = east.toString().substring(1);
        try {
            return new NamedZone("<" + east + (seconds < 0 ? ">+" : ">-") + digits, Zone.ofOffset(seconds));
        } catch (DateTimeException tooLarge) {
            return null;
        }
    }

    /** Apart, so that a session in UTC never loads the zone database. */
    private static final class Regions {
        static final Map<String, String> BY_LOWER_CASE =
                ZoneId.getAvailableZoneIds().stream().collect(Collectors.toMap(Ascii::toLowerCase, name -> name));
    }
}
