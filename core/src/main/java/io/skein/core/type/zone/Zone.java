package io.skein.core.type.zone;

import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * A time zone. {@link ZoneId} cannot serve, since PostgreSQL's zones may have rules of their own and offsets beyond 18
 * hours.
 */
public sealed interface Zone permits FixedZone, RegionZone, PosixZone, ChangingAbbreviation {
    Zone UTC = new FixedZone(0, "UTC");

    /** The zone that is always so many seconds ahead of UTC. */
    static Zone ofOffset(int seconds) {
        return new FixedZone(seconds, FixedZone.spell(seconds, ":"));
    }

    static Zone of(ZoneId id) {
        if (!(id.normalized() instanceof ZoneOffset fixed)) {
            return RegionZone.of(id.getId());
        }
        if (fixed.getTotalSeconds() != 0) {
            return ofOffset(fixed.getTotalSeconds());
        }
        return id.getId().contains("GMT") || id.getId().endsWith("Greenwich") ? new FixedZone(0, "GMT") : UTC;
    }

    /** The seconds by which the zone's clocks are ahead of UTC at this instant. */
    int offsetAt(long instant);

    /** What the zone's time is called at this instant, such as {@code CEST} or {@code +03}. */
    String abbreviationAt(long instant);

    /** Whether the offset is the same at all times. */
    boolean isFixed();

    /** What an abbreviation in upper case means here, if this zone has ever used it. */
    @Nullable
    Zone abbreviated(String name);

    /** The offset when the clocks show this. A time that they skip or repeat is taken for the later instant. */
    int offsetAtLocal(long local);

    /** Finds {@link #offsetAtLocal} from the offsets a day before and a day after, since no clock changes more often. */
    static int searchOffset(Zone zone, long local) {
        int day = 86_400;
        int before = zone.offsetAt(local - day);
        int after = zone.offsetAt(local + day);
        return before == after || zone.offsetAt(local - after) == after ? after : before;
    }
}
