package io.skein.exec.database;

import io.skein.core.type.SqlType;
import java.lang.ref.SoftReference;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The plans that a database's sessions used last, so that a statement like an earlier one is not planned again. */
public final class PlanCache {
    private static final int MOST_FAMILIES = 1024;
    private static final long MOST_WEIGHT = 1 << 20;

    /** Softly held, keys included, because a folded constant may be of any size and the heap is the application's. */
    private SoftReference<Map<Key, PlanFamily>> held = new SoftReference<>(null);

    private long weight;
    private volatile int generation;

    /**
     * What decides a plan, apart from the catalog and the sizes of tables, which {@link CachedPlan} watches.
     *
     * @param form what the statements of a family have in common: a text, a template or a shape
     * @param weight about the length of the form, since a plan grows with that; equal forms must have the same
     */
    public record Key(Object form, int weight, List<SqlType> parameterTypes, List<Object> settings) {}

    public synchronized @Nullable PlanFamily get(Key key) {
        Map<Key, PlanFamily> families = held.get();
        return families == null ? null : families.get(key);
    }

    public synchronized void put(Key key, PlanFamily family) {
        if (key.weight() > MOST_WEIGHT / 4) {
            return;
        }
        Map<Key, PlanFamily> families = held.get();
        if (families == null) {
            families = new LinkedHashMap<>(16, 0.75f, true);
            held = new SoftReference<>(families);
            weight = 0;
        }
        if (families.put(key, family) == null) {
            weight += key.weight();
        }
        Iterator<Key> eldest = families.keySet().iterator();
        while (families.size() > MOST_FAMILIES || weight > MOST_WEIGHT) {
            weight -= eldest.next().weight();
            eldest.remove();
        }
    }

    /** Changes whenever the cache is cleared, which tells a prepared statement to give up the plan that it holds. */
    public int generation() {
        return generation;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate")
    public synchronized void clear() {
        held.clear();
        generation++;
    }
}
