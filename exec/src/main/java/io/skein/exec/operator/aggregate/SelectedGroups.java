package io.skein.exec.operator.aggregate;

import io.skein.core.function.CallSite;
import io.skein.core.function.aggregate.AggregateFunctions;
import io.skein.core.function.aggregate.GroupedRows;
import io.skein.core.function.aggregate.OrderedSet;
import io.skein.core.function.aggregate.StateTable;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.AggregateCall;
import io.skein.core.type.SqlType;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Participant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The groups of one run of a {@link SelectingAggregate}. It sees all rows twice, and then yields the results. The calls
 * without an order are folded in the first pass, and so are the others' direct arguments, such as a fraction.
 */
final class SelectedGroups {
    private final Participant participant;
    private final MemoryAccount memory;
    private final int keyCount;
    private final Groups groups;
    private final StateTable table;
    private final GroupTable lookup;
    private final GroupedRows grouped = new GroupedRows();
    private final Map<Source, CollectedValues> collected = new LinkedHashMap<>();
    private final List<SelectedCall> selected = new ArrayList<>();

    /** For each column of the result that is no selected call's, its place among the keys and the folded calls. */
    private final Map<Integer, Integer> foldedColumns = new LinkedHashMap<>();

    private final Batch results;
    private int yielded;

    /** Calls with the same source share their values. */
    private record Source(SortKey order, int filter) {}

    private record SelectedCall(OrderedSet function, CollectedValues values, int directColumn, int resultColumn) {}

    SelectedGroups(Grouping grouping, Participant participant, MemoryAccount memory) {
        this.participant = participant;
        this.memory = memory;
        this.keyCount = grouping.keys().size();
        List<AggregateCall> folded = grouping.calls().stream()
                .flatMap(call -> foldedFor(call, grouping).stream())
                .toList();
        this.groups = new Groups(
                new Grouping(grouping.inputTypes(), grouping.keys(), folded, false), participant.environment());
        this.table = groups.table();
        this.results = Batch.of(grouping.outputTypes(false));
        Grouping.columns(0, keyCount).forEach(key -> foldedColumns.put(key, key));
        int foldedColumn = keyCount;
        int resultColumn = keyCount;
        for (AggregateCall call : grouping.calls()) {
            if (call.order().isEmpty()) {
                foldedColumns.put(resultColumn++, foldedColumn);
            } else {
                OrderedSet function = OrderedSet.selecting(
                        call.function(), new CallSite(call.argumentTypes(), call.type(), participant.environment()));
                selected.add(new SelectedCall(function, valuesOf(call), foldedColumn, resultColumn++));
            }
            foldedColumn += foldedFor(call, grouping).size();
        }
        this.lookup = new GroupTable(groups.keys(), table, memory, HashedGroups.collides(participant));
        table.open(memory);
        table.growTo(keyCount == 0 ? 1 : 0);
    }

    /** The first pass. Returns false if the groups do not fit, or some value cannot be selected from. */
    boolean tryCount(Batch batch) {
        if (table.isOverdrawn() || !tryAssign(batch, false)) {
            return false;
        }
        groups.accumulate(batch, grouped);
        return collected.values().stream().allMatch(values -> values.tryCount(batch, grouped));
    }

    boolean tryAllocate() {
        return collected.values().stream().allMatch(values -> values.tryAllocate(memory));
    }

    /** The second pass. */
    void place(Batch batch) {
        tryAssign(batch, true);
        collected.values().forEach(values -> values.place(batch, grouped));
    }

    /** The next groups' results, or {@link Batch#END}. */
    Batch next() {
        int count = Math.min(Groups.perBatch(table, participant.batchSize()), table.size() - yielded);
        if (count == 0) {
            return Batch.END;
        }
        Batch folded = groups.export(yielded, count, false);
        foldedColumns.forEach((column, source) -> results.columns()[column] = folded.column(source));
        selected.forEach(call -> results.column(call.resultColumn()).reset(count));
        for (int row = 0; row < count; row++) {
            participant.strand().checkCancelled();
            for (CollectedValues values : collected.values()) {
                values.open(yielded + row);
            }
            for (SelectedCall call : selected) {
                Vector result = results.column(call.resultColumn());
                call.function().select(folded.columns(), call.directColumn(), row, call.values(), result);
            }
        }
        yielded += count;
        return results.withSize(count);
    }

    /** A call without an order stands for itself. One with an order needs each direct argument once for each group. */
    private static List<AggregateCall> foldedFor(AggregateCall call, Grouping grouping) {
        if (call.order().isEmpty()) {
            return List.of(call);
        }
        List<AggregateCall> picks = new ArrayList<>();
        for (int column : call.arguments().subList(0, call.arguments().size() - 1)) {
            SqlType type = grouping.inputTypes().get(column);
            picks.add(AggregateCall.plain(AggregateFunctions.ANY_VALUE, List.of(type), List.of(column), type));
        }
        return picks;
    }

    private CollectedValues valuesOf(AggregateCall call) {
        return collected.computeIfAbsent(
                new Source(call.order().get(0), call.filter()),
                source -> new CollectedValues(
                        source.order(), source.filter(), table, participant.strand()::checkCancelled));
    }

    private boolean tryAssign(Batch batch, boolean required) {
        if (keyCount == 0) {
            grouped.assignRange(0, batch.size(), 0);
            return true;
        }
        int[] groupOfRow = lookup.assign(groups.keysOf(batch), required);
        if (groupOfRow != null) {
            grouped.assign(groupOfRow, batch.size());
        }
        return groupOfRow != null;
    }
}
