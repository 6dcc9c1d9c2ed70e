package io.skein.exec.database;

import io.skein.core.expr.Expr;
import io.skein.planner.SampledPlan;
import io.skein.planner.shape.QueryShape;
import java.lang.ref.SoftReference;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known of the shapes that were planned last. */
public final class ShapeCache {
    private static final int MOST_SHAPES = 64;

    /** Softly held, keys and all, because shapes and plans keep their literals, which may be of any size. */
    private SoftReference<Map<Key, Entry>> held = new SoftReference<>(null);

    /** A shape, under the settings that decide plans. */
    public record Key(QueryShape shape, List<Object> settings) {}

    /**
     * The queries of one shape so far.
     *
     * @param latest the plan of the last that had one of its own, which says whether all this still holds
     * @param constants of that query
     * @param varying the constants that have differed
     * @param general takes those as parameters; null if none has differed, or if parameters made the plan worse
     */
    public record Entry(
            CachedPlan latest,
            List<Expr.Constant> constants,
            BitSet varying,
            @Nullable SampledPlan general) {}

    public synchronized @Nullable Entry get(Key key) {
        Map<Key, Entry> entries = held.get();
        return entries == null ? null : entries.get(key);
    }

    public synchronized void put(Key key, Entry entry) {
        Map<Key, Entry> entries = held.get();
        if (entries == null) {
            entries = new LinkedHashMap<>(16, 0.75f, true);
            held = new SoftReference<>(entries);
        }
        entries.put(key, entry);
        if (entries.size() > MOST_SHAPES) {
            entries.remove(entries.keySet().iterator().next());
        }
    }

    synchronized void clear() {
        held.clear();
    }
}
