package io.skein.core.type.zone;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the zone that a name or an abbreviation stands for. Case does not matter. */
public final class ZoneNames {
    /** Names of the time zone database that the JDK leaves out, with the zones that they are links to. */
    private static final Map<String, String> LINKS = Map.of(
            "EST", "America/Panama",
            "MST", "America/Phoenix",
            "HST", "Pacific/Honolulu",
            "ROC", "Asia/Taipei");

    private ZoneNames() {}

    /** The zone of the time zone database or of a POSIX specification. */
    public static @Nullable Zone named(String text) {
        String name = spelling(text);
        if (name.equals("UTC")) {
            return Zone.UTC;
        }
        return Regions.BY_UPPER_CASE.containsKey(upper(text))
                ? Zone.of(ZoneId.of(LINKS.getOrDefault(name, name)))
                : PosixZone.parse(name);
    }

    /** The name as {@code SHOW TimeZone} spells it. */
    public static String spelling(String text) {
        String upper = upper(text);
        return upper.equals("UTC") ? upper : Regions.BY_UPPER_CASE.getOrDefault(upper, upper);
    }

    /** What the session's zone means by an abbreviation, or else what it means in PostgreSQL's default set. */
    public static @Nullable Zone abbreviated(String text, Zone session) {
        String name = upper(text);
        Zone own = session.abbreviated(name);
        String meaning = own == null ? Abbreviations.MEANINGS.get(name) : null;
        if (meaning == null) {
            return own;
        }
        if (!meaning.contains("/")) {
            return new FixedZone(Integer.parseInt(meaning), name);
        }
        return new ChangingAbbreviation(name, RegionZone.of(meaning));
    }

    /** The zone of an abbreviation or a name, as {@code AT TIME ZONE} reads it. */
    public static Zone resolve(String text, Zone session) {
        Zone zone = abbreviated(text, session);
        zone = zone != null ? zone : named(text);
        if (zone == null) {
            throw unrecognized(text);
        }
        return zone;
    }

    /** As {@link #resolve}, for calendar arithmetic, where an abbreviation whose offset has changed means its region. */
    public static Zone resolveCalendar(String text, Zone session) {
        Zone zone = resolve(text, session);
        return zone instanceof ChangingAbbreviation abbreviation ? abbreviation.region() : zone;
    }

    public static SqlError unrecognized(String text) {
        return SqlState.INVALID_PARAMETER_VALUE.error("time zone \"%s\" not recognized", text);
    }

    private static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    /** Loaded on first use, so that a session in UTC never reads the time zone database. */
    private static final class Regions {
        static final Map<String, String> BY_UPPER_CASE = new HashMap<>();

        static {
            ZoneId.getAvailableZoneIds().stream()
                    .filter(id -> !id.startsWith("SystemV/"))
                    .forEach(id -> BY_UPPER_CASE.put(upper(id), id));
            LINKS.keySet().forEach(id -> BY_UPPER_CASE.put(id, id));
        }
    }

    private static final class Abbreviations {
        static final Map<String, String> MEANINGS = ZoneTables.read("abbreviations.txt");
    }
}
