package io.skein.exec.operator;

import io.skein.core.error.SqlError;
import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.function.Environment;
import io.skein.core.host.DeepStack;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.Plan;
import io.skein.core.plan.StatementPlan;
import io.skein.core.setting.Setting;
import io.skein.core.type.SqlType;
import io.skein.exec.runtime.buffer.BatchSpool;
import io.skein.exec.runtime.schedule.Strand;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One copy of a part of the plan, run by one strand: what its operators know of their surroundings. */
public final class Participant implements Bindings {
    private final Execution execution;
    private final Strand strand;
    private final @Nullable Team team;
    private final int index;
    private final @Nullable Object[] slots;
    private final Map<Integer, CommonTableRows> commonTables;
    private final @Nullable Profile profile;
    private final Pacing pacing;
    private final boolean paced;

    Participant(Execution execution, Strand strand, StatementPlan plan, @Nullable Profile profile) {
        this(
                execution,
                strand,
                null,
                0,
                new Object[plan.slots()],
                Map.of(),
                profile,
                DeepStack.callIf(plan.footprint().deep(), () -> Pacing.of(plan.root())),
                false);
    }

    private Participant(
            Execution execution,
            Strand strand,
            @Nullable Team team,
            int index,
            @Nullable Object[] slots,
            Map<Integer, CommonTableRows> commonTables,
            @Nullable Profile profile,
            Pacing pacing,
            boolean paced) {
        this.profile = profile;
        this.pacing = pacing;
        this.paced = paced;
        this.execution = execution;
        this.strand = strand;
        this.team = team;
        this.index = index;
        this.slots = slots;
        this.commonTables = commonTables;
    }

    /** A member of a team below this participant, with the parameters as they are now. The leader has index 0. */
    public Participant fork(Team members, int memberIndex, Strand runner) {

        return new Participant(
                execution, runner, members, memberIndex, slots.clone(), commonTables, profile, pacing, false);
    }

    /** This participant, with the figures of its operators kept apart as those of one leaf below a node. */
    public Participant forPartition(Plan plan, long tableId) {
        return profile == null
                ? this
                : new Participant(
                        execution,
                        strand,
                        team,
                        index,
                        slots,
                        commonTables,
                        profile.of(plan).partition(tableId),
                        pacing,
                        paced);
    }

    public boolean isProfiled() {
        return profile != null;
    }

    /** The operator of a node, run by this participant. */
    public Operator operator(Plan plan) {
        Participant runner = pacing.paces(plan) == paced
                ? this
                : new Participant(execution, strand, team, index, slots, commonTables, profile, pacing, !paced);
        return pacing.forReader(plan, execution.operator(plan, runner, profile));
    }

    /** Whether the operator gets its rows singly, and is to compute none before it is asked for. See {@link Pacing}. */
    public boolean isPaced() {
        return paced;
    }

    /** Whether it matters when, and if at all, this participant runs a subplan. Among workers there is no order to keep. */
    public boolean isOrderSensitive(Plan subplan) {
        return team == null && pacing.hasCallers(subplan);
    }

    public <T extends SharedState> Shared<T> share(Plan plan, Supplier<T> creator) {
        return new Shared<>(plan, plan.output().partial() ? team : null, creator);
    }

    /** How many participants share the rows of a node. */
    public int parties(Plan plan) {
        return team != null && plan.output().partial() ? team.size() : 1;
    }

    public Execution execution() {
        return execution;
    }

    public Strand strand() {
        return strand;
    }

    /** The place in the team, from 0. */
    public int index() {
        return index;
    }

    /** The most rows to put in a batch. Operators accept up to {@link Batch#MAX_ROWS} whatever this is. */
    public int batchSize() {
        return paced ? 1 : execution.batchSize();
    }

    /**
     * Sources, and loops that may run long without pulling a batch, call this for each batch. It throws if the statement
     * is to stop; if it returns true, they answer {@link Batch#PENDING}.
     */
    public boolean shouldYield() {
        return strand.shouldYield(execution.extraTurn());
    }

    /** A new account for one operator, whose tries are refused beyond {@code work_mem}. */
    public MemoryAccount workMemory() {
        return execution.memory().child(execution.settings().get(Setting.WORK_MEM));
    }

    /** An empty spool with {@code work_mem} of its own. */
    public BatchSpool spool(List<SqlType> types) {
        return new BatchSpool(types, workMemory());
    }

    @Override
    public Environment environment() {
        return execution.environment();
    }

    @Override
    public @Nullable Object parameter(int slot) {
        if (slots[slot] instanceof DeferredValue pending) {
            pending.computation().run();
        }
        Object value = slots[slot];
        if (value instanceof SqlError deferred) {
            throw deferred;
        }
        return value;
    }

    @Override
    public long affordableRows() {
        return execution.affordableRows();
    }

    /** Sets a slot to a datum, to a {@link DeferredValue}, or to an error that its use is to raise. */
    public void setParameter(int slot, @Nullable Object value) {
        slots[slot] = value;
    }

    /** This participant, as the operators see it whose scans may read a CTE. */
    public Participant withCommonTable(int cte, CommonTableRows table) {
        Map<Integer, CommonTableRows> visible = new HashMap<>(commonTables);
        visible.put(cte, table);
        return new Participant(execution, strand, team, index, slots, visible, profile, pacing, paced);
    }

    public CommonTableRows commonTable(int cte) {
        return Objects.requireNonNull(commonTables.get(cte));
    }

    /** Adds to a figure that EXPLAIN ANALYZE prints under the node as {@code label: sum}. Not for use on each row. */
    public void count(Plan plan, String label, long amount) {

        if (profile != null) {
            profile.of(plan).count(label, amount);
        }
    }

    /** Sets this participant's line under the node in EXPLAIN ANALYZE, such as {@code Sort Method: …}. */
    public void describe(Plan plan, Supplier<String> line) {

        if (profile != null) {
            profile.of(plan).describe(index, line.get());
        }
    }
}
