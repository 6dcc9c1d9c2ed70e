package io.skein.exec.operator;

import io.skein.core.plan.Plan;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One operator's hold on its {@link SharedState}. The first participant to ask creates the state and the last to let go
 * frees it. An operator that is not partial has it to itself, and gets a new one for each run.
 */
public final class Shared<T extends SharedState> {
    private final Plan plan;
    private final @Nullable Team team;
    private final Supplier<T> creator;
    private @Nullable T state;
    private boolean departed;

    Shared(Plan plan, @Nullable Team team, Supplier<T> creator) {
        this.plan = plan;
        this.team = team;
        this.creator = creator;
    }

    /** How many operators share the state. Each of them will run until it ends or is closed. */
    public int parties() {
        return team == null ? 1 : team.size();
    }

    @SuppressWarnings("unchecked") // All operators of one plan node are of one class.
    public T get() {
        if (state == null) {
            state = team == null ? creator.get() : (T) team.join(plan, creator);
        }
        return state;
    }

    public void close() {
        if (team != null && !departed) {
            departed = true;
            team.leave(plan);
        } else if (team == null && state != null) {
            state.close();
        }
        state = null;
    }
}
