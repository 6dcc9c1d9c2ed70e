package io.skein.core.value.zone;

import java.time.ZoneOffset;

/** A zone whose offset never changes. */
record FixedZone(int offset) implements Zone {
    @Override
    public int offsetAt(long instant) {
        return offset;
    }

    @Override
    public boolean isFixed() {
        return true;
    }

    @Override
    public String abbreviationAt(long instant) {
        return offset == 0 ? "UTC" : ZoneOffset.ofTotalSeconds(offset).getId().replace(":00", "");
    }
}
