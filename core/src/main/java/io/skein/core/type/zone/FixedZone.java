package io.skein.core.type.zone;

import org.jspecify.annotations.Nullable;

/** A zone whose offset never changes. */
record FixedZone(int offset, String abbreviation) implements Zone {
    /** An offset such as {@code +05:30}, without the minutes and seconds that are zero. */
    static String spell(int offset, String separator) {
        int size = Math.abs(offset);
        return (offset < 0 ? "-" : "+")
                + twoDigits(size / 3600)
                + (size % 3600 == 0 ? "" : separator + twoDigits(size / 60 % 60))
                + (size % 60 == 0 ? "" : separator + twoDigits(size % 60));
    }

    @Override
    public int offsetAt(long instant) {
        return offset;
    }

    @Override
    public int offsetAtLocal(long local) {
        return offset;
    }

    @Override
    public String abbreviationAt(long instant) {
        return abbreviation;
    }

    @Override
    public @Nullable Zone abbreviated(String name) {
        return name.equals(abbreviation) ? this : null;
    }

    @Override
    public boolean isFixed() {
        return true;
    }

    private static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }
}
