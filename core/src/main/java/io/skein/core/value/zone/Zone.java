package io.skein.core.value.zone;

import java.time.ZoneId;
import java.time.ZoneOffset;

/**
 * A time zone. {@link ZoneId} cannot serve, since PostgreSQL's zones may have rules of their own and offsets beyond 18
 * hours.
 */
public sealed interface Zone permits FixedZone, RegionZone {
    Zone UTC = ofOffset(0);

    /** The zone that is always so many seconds ahead of UTC. */
    static Zone ofOffset(int seconds) {
        return new FixedZone(seconds);
    }

    static Zone of(ZoneId id) {
        return id.normalized() instanceof ZoneOffset fixed ? ofOffset(fixed.getTotalSeconds()) : new RegionZone(id);
    }

    /** The seconds by which the zone's clocks are ahead of UTC at this instant. */
    int offsetAt(long instant);

    /** What the zone's time is called at this instant, such as {@code CEST} or {@code +03}. */
    String abbreviationAt(long instant);

    /** Whether the offset is the same at all times. */
    boolean isFixed();

    /** The offset when the clocks show this. A time that they skip or repeat is taken for the later instant. */
    default int offsetAtLocal(long local) {
        int day = 86_400;
        int before = offsetAt(local - day);
        int after = offsetAt(local + day);
        return before == after || offsetAt(local - after) == after ? after : before;
    }
}
