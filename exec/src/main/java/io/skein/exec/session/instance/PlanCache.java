package io.skein.exec.session.instance;

import io.skein.core.type.SqlType;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The plans that a database's sessions used last, so that a repeated statement is not planned again. */
public final class PlanCache {
    private static final int MAX_PLANS = 1024;
    /** A plan grows with its text, so this bounds the cache's memory. */
    private static final long MAX_CHARACTERS = 1 << 20;

    private final Map<Key, CachedPlan> plans = new LinkedHashMap<>(16, 0.75f, true);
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

    public synchronized @Nullable CachedPlan get(Key key) {
        return plans.get(key);
    }

    public synchronized void put(Key key, CachedPlan plan) {
        if (key.text().length() > MAX_CHARACTERS / 4) {
            return;
        }
        if (plans.put(key, plan) == null) {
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
        plans.values().forEach(CachedPlan::retire);
        plans.clear();
        characters = 0;
    }
}
