package io.skein.core.type.zone;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import org.junit.jupiter.api.Test;

class RegionZoneTest {
    @Test
    void agreesWithTheJdkAroundEveryChange() {
        for (String id : ZoneId.getAvailableZoneIds()) {
            ZoneRules rules = ZoneId.of(id).getRules();
            Zone zone = Zone.of(ZoneId.of(id));
            ZoneOffsetTransition change = rules.nextTransition(Instant.parse("1800-01-01T00:00:00Z"));
            for (;
                    change != null && change.getDateTimeAfter().getYear() < 2110;
                    change = rules.nextTransition(change.getInstant())) {
                int before = change.getOffsetBefore().getTotalSeconds();
                int after = change.getOffsetAfter().getTotalSeconds();
                assertEquals(before, zone.offsetAt(change.toEpochSecond() - 1), id);
                assertEquals(after, zone.offsetAt(change.toEpochSecond()), id);
                LocalDateTime firstAfter = change.getDateTimeAfter();
                assertEquals(before, zone.offsetAtLocal(firstAfter.toEpochSecond(ZoneOffset.UTC) - 1), id);
                assertEquals(after, zone.offsetAtLocal(firstAfter.toEpochSecond(ZoneOffset.UTC)), id);
            }
        }
    }
}
