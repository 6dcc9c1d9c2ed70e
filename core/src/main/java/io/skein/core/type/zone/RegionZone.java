package io.skein.core.type.zone;

import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A zone of the time zone database whose offset has changed.
 *
 * <p>Scans ask for an offset once a row, and {@link ZoneRules} searches and allocates to find one. So the changes from
 * 1970 to 2106 are kept in a table, with an index by periods of about half a year.
 */
final class RegionZone implements Zone {
    private static final Map<String, RegionZone> BY_ID = new ConcurrentHashMap<>();
    private static final long TABLE_END = 1L << 32;
    private static final int PERIOD_BITS = 24;

    private final String id;
    private final ZoneRules rules;

    /** Each offset holds until the instant at the same index. */
    private final int[] offsets;

    private final long[] ends;
    private final int[] firstOfPeriod = new int[(int) (TABLE_END >> PERIOD_BITS)];

    private RegionZone(String id) {
        this.id = id;
        this.rules = ZoneId.of(id).getRules();
        List<Instant> changes = new ArrayList<>();
        for (Instant at = Instant.EPOCH; at.getEpochSecond() < TABLE_END; changes.add(at)) {
            ZoneOffsetTransition next = rules.nextTransition(at);
            at = next == null ? Instant.ofEpochSecond(TABLE_END) : next.getInstant();
        }
        this.ends = changes.stream().mapToLong(Instant::getEpochSecond).toArray();
        this.offsets = Arrays.stream(ends).mapToInt(end -> askRules(end - 1)).toArray();
        for (int period = 1; period < firstOfPeriod.length; period++) {
            firstOfPeriod[period] = search(firstOfPeriod[period - 1], (long) period << PERIOD_BITS);
        }
    }

    /** There is one instance for each name. */
    static RegionZone of(String id) {
        return BY_ID.computeIfAbsent(id, RegionZone::new);
    }

    String id() {
        return id;
    }

    @Override
    public int offsetAt(long instant) {
        if (instant < 0 || instant >= TABLE_END) {
            return askRules(instant);
        }
        return offsets[search(firstOfPeriod[(int) (instant >> PERIOD_BITS)], instant)];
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
        int[] meanings = AbbreviationHistory.of(id).offsetsOf(name);
        return switch (meanings.length) {
            case 0 -> null;
            case 1 -> new FixedZone(meanings[0], name);
            default -> new ChangingAbbreviation(name, this);
        };
    }

    private int search(int first, long instant) {
        int index = first;
        while (ends[index] <= instant) {
            index++;
        }
        return index;
    }

    private int askRules(long instant) {
        return rules.getOffset(Instant.ofEpochSecond(instant)).getTotalSeconds();
    }
}
