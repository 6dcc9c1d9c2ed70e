package io.skein.core.value.zone;

import java.time.Instant;
import java.time.zone.ZoneRules;
import org.jspecify.annotations.Nullable;

/** A zone of the time zone database whose offset has changed. */
record RegionZone(String id, ZoneRules rules) implements Zone {
    @Override
    public int offsetAt(long instant) {
        return rules.getOffset(Instant.ofEpochSecond(instant)).getTotalSeconds();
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
        return AbbreviationHistory.of(id).nameOf(offsetAt(instant), instant);
    }

    @Override
    public @Nullable Zone abbreviated(String name) {
        int[] offsets = AbbreviationHistory.of(id).offsetsOf(name);
        return switch (offsets.length) {
            case 0 -> null;
            case 1 -> new FixedZone(offsets[0], name);
            default -> new ChangingAbbreviation(name, this);
        };
    }
}
