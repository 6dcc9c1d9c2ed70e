package io.skein.core.value.zone;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** A zone of the time zone database. Its offsets are the JDK's, so they agree with the application's own. */
record RegionZone(ZoneId id) implements Zone {
    @Override
    public int offsetAt(long instant) {
        return id.getRules().getOffset(Instant.ofEpochSecond(instant)).getTotalSeconds();
    }

    @Override
    public boolean isFixed() {
        return false;
    }

    @Override
    public String abbreviationAt(long instant) {
        return DateTimeFormatter.ofPattern("zzz", Locale.US)
                .format(Instant.ofEpochSecond(instant).atZone(id));
    }
}
