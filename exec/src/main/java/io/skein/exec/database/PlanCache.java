package io.skein.exec.database;

import io.skein.core.type.SqlType;
import java.lang.ref.SoftReference;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The plans that a database's sessions used last, so that a repeated statement is not planned again. */
public final class PlanCache {
    private static final int MAX_PLANS = 1024;
    /** A plan grows with its text. */
    private static final long MAX_CHARACTERS = 1 << 20;

    /** Softly held, because views can make the plan of a short text large, and the heap is the application's. */
    private final Map<Key, SoftReference<CachedPlan>> plans = new LinkedHashMap<>(16, 0.75f, true);

    private final ShapeCache shapes = new ShapeCache();
    private long characters;

    /** What a plan is to the text of its key. All but the first are for a text with its literals taken out. */
    public enum Role {
        OWN,
        /** That of one statement with its literals. */
        SAMPLE,
        /** That of all such statements. */
        SHARED,
        /** A sample that showed each statement to need its own. */
        UNSHARED
    }

    /** What decides a plan, apart from the catalog and the sizes of tables, which {@link CachedPlan} watches. */
    public record Key(Role role, String text, List<SqlType> parameterTypes, List<Object> settings) {}

    public ShapeCache shapes() {
        return shapes;
    }

    public synchronized @Nullable CachedPlan get(Key key) {
        SoftReference<CachedPlan> plan = plans.get(key);
        return plan == null ? null : plan.get();
    }

    public synchronized void put(Key key, CachedPlan plan) {
        if (key.text().length() > MAX_CHARACTERS / 4) {
            return;
        }
        if (plans.put(key, new SoftReference<>(plan)) == null) {
            characters += key.text().length();
        }
        Iterator<Key> eldest = plans.keySet().iterator();
        while (plans.size() > MAX_PLANS || characters > MAX_CHARACTERS) {
            characters -= eldest.next().text().length();
            eldest.remove();
        }
    }

    /** Has every cached plan made anew, also where a prepared statement holds it. */
    public synchronized void clear() {
        plans.values().stream().flatMap(plan -> Stream.ofNullable(plan.get())).forEach(CachedPlan::retire);
        plans.clear();
        shapes.clear();
        characters = 0;
    }
}
