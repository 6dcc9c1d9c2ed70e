package io.skein.core.catalog;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PersistentMapTest {
    @Test
    void agreesWithAHashMapAndLeavesOldCopiesAlone() {
        Random random = new Random(1);
        Map<Long, Integer> model = new HashMap<>();
        PersistentMap<Long, Integer> map = PersistentMap.empty();
        Map<Long, Integer> earlyModel = Map.of();
        PersistentMap<Long, Integer> early = map;
        for (int step = 0; step < 20_000; step++) {
            // Equal halves give a long the hash code 0, so some keys collide entirely.
            long number = random.nextInt(3000);
            long key = step % 50 == 0 ? number << 32 | number : number;
            if (random.nextInt(3) == 0) {
                model.remove(key);
                map = map.without(key);
            } else {
                model.put(key, step);
                map = map.with(key, step);
            }
            if (step == 5000) {
                earlyModel = Map.copyOf(model);
                early = map;
            }
        }
        assertSame(model, map);
        assertSame(earlyModel, early);
    }

    private static void assertSame(Map<Long, Integer> model, PersistentMap<Long, Integer> map) {
        model.forEach((key, value) -> assertEquals(value, map.get(key)));
        model.forEach((key, value) -> assertEquals(value, map.get(key.longValue())));
        assertEquals(model.size(), map.values().count());
    }
}
