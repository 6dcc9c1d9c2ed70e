package io.skein.core.type.zone;

import org.jspecify.annotations.Nullable;

/**
 * An abbreviation that has stood for several offsets, as {@code MSK} has. It means what it last meant in its region, or
 * the region's own offset if the time zone database does not have it.
 */
record ChangingAbbreviation(String name, RegionZone region) implements Zone {
    @Override
    public int offsetAt(long instant) {
        return AbbreviationHistory.of(region.id()).offsetOf(name, instant, region.offsetAt(instant));
    }

    @Override
    public int offsetAtLocal(long local) {
        return offsetAt(local - region.offsetAtLocal(local));
    }

    @Override
    public boolean isFixed() {
        return false;
    }

    @Override
    public String abbreviationAt(long instant) {
        return name;
    }

    @Override
    public @Nullable Zone abbreviated(String other) {
        return region.abbreviated(other);
    }
}
