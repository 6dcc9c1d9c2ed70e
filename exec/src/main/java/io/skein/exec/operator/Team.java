package io.skein.exec.operator;

import io.skein.core.plan.Plan;
import java.util.IdentityHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The participants below one Gather, for one run of it, and the state that they share. */
public final class Team {
    private final int size;
    private final IdentityHashMap<Plan, Entry> entries = new IdentityHashMap<>();

    private static final class Entry {
        @Nullable
        SharedState state;

        int departed;
    }

    public Team(int size) {
        this.size = size;
    }

    public int size() {
        return size;
    }

    /** Frees what is left, once no participant runs any more. */
    public synchronized void close() {
        for (Entry entry : entries.values()) {
            if (entry.state != null) {
                entry.state.close();
            }
        }
        entries.clear();
    }

    synchronized SharedState join(Plan plan, Supplier<? extends SharedState> creator) {
        Entry entry = entries.computeIfAbsent(plan, key -> new Entry());
        if (entry.state == null) {
            entry.state = creator.get();
        }
        return entry.state;
    }

    synchronized void leave(Plan plan) {
        Entry entry = entries.computeIfAbsent(plan, key -> new Entry());
        if (++entry.departed == size && entry.state != null) {
            entry.state.close();
            entry.state = null;
        }
    }
}
