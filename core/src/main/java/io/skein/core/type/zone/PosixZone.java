package io.skein.core.type.zone;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Year;
import java.time.temporal.TemporalAdjusters;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A zone that spells out its rules as POSIX does, such as {@code CET-1CEST,M3.5.0,M10.5.0/3}. Offsets count westwards. */
record PosixZone(FixedZone standard, FixedZone summer, Change start, Change end) implements Zone {
    private static final int HOUR = 3600;
    private static final int DAY = 24 * HOUR;
    private static final int MAX_HOURS = 7 * 24 - 1;
    private static final String CLOCK = "[-+]?\\d{1,9}(?::\\d{1,9}){0,2}";
    private static final Pattern SPECIFICATION =
            Pattern.compile("""
            (?<standard><[^>]*>|(?!<)[^-+,\\d]*+) (?<offset>CLOCK)
            (?:(?<summer><[^>]+>|(?!<)[^-+,\\d]++) (?<summerOffset>CLOCK)? (?:,(?<start>[^,]+),(?<end>[^,]+))?)?
            """.replace("CLOCK", "(?>" + CLOCK + ")"), Pattern.COMMENTS);
    private static final Pattern CHANGE =
            Pattern.compile("(?:M(\\d{1,2})\\.([1-5])\\.([0-6])|(J?)(\\d{1,3}))(?:/(" + CLOCK + "))?");

    interface Day {
        LocalDate in(int year);
    }

    /** When the clocks change in each year: so many seconds after the midnight that starts a day. */
    record Change(Day day, int time) {
        long instant(int year, FixedZone before) {
            return day.in(year).toEpochDay() * DAY + time - before.offset();
        }
    }

    /** The zone of a specification in upper case. Summer time without dates has those of the United States. */
    static @Nullable Zone parse(String text) {
        Matcher parts = SPECIFICATION.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        try {
            FixedZone standard = new FixedZone(-seconds(parts.group("offset")), unquote(parts.group("standard")));
            if (parts.group("summer") == null) {
                return standard;
            }
            String summerOffset = parts.group("summerOffset");
            return new PosixZone(
                    standard,
                    new FixedZone(
                            summerOffset == null ? standard.offset() + HOUR : -seconds(summerOffset),
                            unquote(parts.group("summer"))),
                    change(Objects.requireNonNullElse(parts.group("start"), "M3.2.0")),
                    change(Objects.requireNonNullElse(parts.group("end"), "M11.1.0")));
        } catch (IllegalArgumentException outOfRange) {
            return null;
        }
    }

    @Override
    public int offsetAt(long instant) {
        return inForce(instant).offset();
    }

    @Override
    public int offsetAtLocal(long local) {
        return Zone.searchOffset(this, local);
    }

    @Override
    public boolean isFixed() {
        return false;
    }

    @Override
    public String abbreviationAt(long instant) {
        return inForce(instant).abbreviation();
    }

    @Override
    public @Nullable Zone abbreviated(String name) {
        return name.equals(standard.abbreviation()) ? standard : summer.abbreviated(name);
    }

    private FixedZone inForce(long instant) {
        int year = LocalDate.ofEpochDay(Math.floorDiv(instant + standard.offset(), DAY))
                .getYear();
        long starts = start.instant(year, standard);
        long ends = end.instant(year, summer);
        boolean isSummer = starts <= ends ? instant >= starts && instant < ends : instant >= starts || instant < ends;
        return isSummer ? summer : standard;
    }

    private static Change change(String text) {
        Matcher parts = CHANGE.matcher(text);
        require(parts.matches());
        return new Change(
                parts.group(1) != null ? dayOfMonth(parts) : dayOfYear(parts),
                parts.group(6) == null ? 2 * HOUR : seconds(parts.group(6)));
    }

    /** A month, a week and a day from Sunday. The fifth week is the last. */
    private static Day dayOfMonth(Matcher parts) {
        int month = Integer.parseInt(parts.group(1));
        int week = Integer.parseInt(parts.group(2));
        DayOfWeek weekday = DayOfWeek.SUNDAY.plus(Integer.parseInt(parts.group(3)));
        require(month >= 1 && month <= 12);
        return year ->
                LocalDate.of(year, month, 1).with(TemporalAdjusters.dayOfWeekInMonth(week == 5 ? -1 : week, weekday));
    }

    /** Days count from 0, but after a {@code J} they count from 1 and leave out the 29th of February. */
    private static Day dayOfYear(Matcher parts) {
        boolean julian = !parts.group(4).isEmpty();
        int number = Integer.parseInt(parts.group(5));
        require(number <= 365 && (number > 0 || !julian));
        return year ->
                LocalDate.of(year, 1, 1).plusDays(julian && (number < 60 || !Year.isLeap(year)) ? number - 1 : number);
    }

    private static int seconds(String clock) {
        String[] parts = (clock + ":0:0").split(":", -1);
        int hours = Math.abs(Integer.parseInt(parts[0]));
        int minutes = Integer.parseInt(parts[1]);
        int seconds = Integer.parseInt(parts[2]);
        require(hours <= MAX_HOURS && minutes < 60 && seconds <= 60);
        return (clock.startsWith("-") ? -1 : 1) * (hours * HOUR + minutes * 60 + seconds);
    }

    private static String unquote(String name) {
        return name.startsWith("<") ? name.substring(1, name.length() - 1) : name;
    }

    private static void require(boolean valid) {
        if (!valid) {
            throw new IllegalArgumentException();
        }
    }
}
