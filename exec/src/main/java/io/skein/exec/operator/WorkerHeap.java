package io.skein.exec.operator;

import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableStatistics;
import io.skein.core.expr.Expr;
import io.skein.core.host.Footprint;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableRead;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Layout;
import java.util.List;
import java.util.stream.IntStream;

/** Estimates the heap that one worker takes, from its operators and the width of the rows that they read. */
public final class WorkerHeap {
    /** An operator's lists of rows, hashes and codes, and its buffers for files. */
    private static final long OPERATOR_BYTES = 96 << 10;

    /** Rows that are too large for a ring's frames lie on the heap, up to about so many for each ring. */
    private static final int ROWS_UNDER_WAY = 8;

    /** The width of the strings in a row that comes from no table. */
    private static final long USUAL_ROW_BYTES = 64;

    private final StatementContext context;
    private final int batchRows;
    private long bytes;

    private WorkerHeap(StatementContext context, int batchRows) {
        this.context = context;
        this.batchRows = batchRows;
    }

    /** For a worker that runs a plan and sends its rows on. Only the calling thread may ask. */
    public static long of(Plan plan, Participant leader) {
        WorkerHeap heap = new WorkerHeap(leader.execution().context(), leader.batchSize());
        heap.addChannel(plan, heap.add(plan));
        return heap.bytes;
    }

    /** For a worker that passes some columns of a table through so many steps. Only the calling thread may ask. */
    public static long of(
            StatementContext context, TableDefinition table, List<Integer> columns, int steps, int batchRows) {
        WorkerHeap heap = new WorkerHeap(context, batchRows);
        heap.addBatch(columns.size(), heap.stringBytes(table, columns));
        return heap.bytes * steps;
    }

    /** Adds a node and those below it, and returns about the bytes of strings in one of its rows. */
    private long add(Plan plan) {
        long read = 0;
        for (Plan input : plan.inputs()) {
            long width = add(input);
            read = plan instanceof Plan.Join ? read + width : Math.max(read, width);
        }

        TableRead table = plan instanceof Plan.SeqScan scan
                ? scan.read()
                : plan instanceof Plan.IndexScan scan ? scan.read() : null;
        if (table != null) {
            List<Integer> tested = table.filter().columns().stream().boxed().toList();
            addBatch(tested.size(), stringBytes(table.table(), tested));
            addExpression(table.filter());
            read = stringBytes(table.table(), table.columns());
        } else if (plan instanceof Plan.Project project) {
            project.expressions().forEach(this::addExpression);
        } else if (plan instanceof Plan.Filter filter) {
            addExpression(filter.condition());
        } else if (plan instanceof Plan.Redistribute) {
            addChannel(plan, read);
        }

        boolean strings = plan.types().stream().anyMatch(type -> type.layout() == Layout.BYTES);
        long yielded = strings ? Math.max(read, USUAL_ROW_BYTES) : 0;
        // Keys and states hold copies of strings that the node does not yield.
        addBatch(plan.types().size(), Math.max(read, yielded));
        return yielded;
    }

    private void addExpression(Expr expression) {
        if (!expression.operands().isEmpty()) {
            bytes += (long) batchRows * Footprint.BYTES_PER_VALUE;
            // Nothing tells how long a computed string will be.
            bytes += expression.type().layout() == Layout.BYTES ? BytesVector.BATCH_BYTES : 0;
            expression.operands().forEach(this::addExpression);
        }
    }

    private void addChannel(Plan plan, long rowBytes) {
        addBatch(plan.types().size(), rowBytes);
        bytes += ROWS_UNDER_WAY * rowBytes;
    }

    private void addBatch(int columns, long rowBytes) {
        long strings = Math.min(batchRows * rowBytes, BytesVector.BATCH_BYTES + rowBytes);
        // An array doubles as it grows.
        bytes += OPERATOR_BYTES + (long) columns * batchRows * Footprint.BYTES_PER_VALUE + 2 * strings;
    }

    private long stringBytes(TableDefinition table, List<Integer> positions) {
        int[] strings = positions.stream()
                .mapToInt(Integer::intValue)
                .filter(position -> position != TableRead.ROW_ID
                        && table.columns().get(position).type().layout() == Layout.BYTES)
                .toArray();
        if (strings.length == 0) {
            return 0;
        }
        List<TableStatistics.Column> columns =
                context.transaction().statistics(table).columns();
        return (long) IntStream.of(strings)
                .mapToDouble(position -> columns.get(position).averageBytes())
                .sum();
    }
}
