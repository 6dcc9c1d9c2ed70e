package io.skein.exec.operator.basic;

import io.skein.core.expr.Expr;
import io.skein.core.function.CallSite;
import io.skein.core.function.TableFunction;
import io.skein.core.plan.Plan;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.KeyFilter;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Expands each input row into the rows of some table functions. */
public final class ProjectSetOperator implements Operator {
    private final Participant participant;
    private final Operator input;
    private final List<Call> calls = new ArrayList<>();
    private final int inputWidth;
    private final boolean ordinality;
    private final Batch output;
    private final Selection sources = new Selection();

    private Batch current = Batch.END;
    private int capacity;
    private int row;
    private boolean rowStarted;
    private long produced;

    /** One function, and the columns of the output that it writes. */
    private static final class Call {
        private final Projection arguments;
        private final TableFunction.Generator generator;
        private final boolean strict;
        private final Vector[] results;
        private Batch values = Batch.END;
        private boolean exhausted;
        private int written;

        Call(Plan.ProjectSet.Call call, Vector[] results, Participant participant) {
            List<SqlType> types = call.arguments().stream().map(Expr::type).toList();
            CallSite site = new CallSite(types, call.types().get(0), participant.environment());
            this.arguments = new Projection(call.arguments(), participant);
            this.generator = call.function().generators().apply(site);
            this.strict = call.function().strict();
            this.results = results;
        }

        void start(int inputRow) {
            exhausted = false;
            for (Vector argument : values.columns()) {
                exhausted |= strict && argument.isNull(inputRow);
            }
            if (!exhausted) {
                generator.start(values.columns(), inputRow);
            }
        }

        int produce(int at, int most) {
            written = exhausted ? 0 : generator.produce(results, at, most);
            exhausted = written < most;
            return written;
        }

        void padWithNulls(int at, int count) {
            for (int i = written; i < count; i++) {
                for (Vector result : results) {
                    result.setNull(at + i);
                }
            }
        }
    }

    public ProjectSetOperator(Plan.ProjectSet plan, Participant participant) {
        this.participant = participant;
        this.input = participant.operator(plan.input());
        this.inputWidth = plan.input().types().size();
        this.ordinality = plan.ordinality();
        this.output = Batch.of(plan.types());
        int column = inputWidth;
        for (Plan.ProjectSet.Call call : plan.calls()) {
            int end = column + call.types().size();
            calls.add(new Call(call, Arrays.copyOfRange(output.columns(), column, end), participant));
            column = end;
        }
    }

    @Override
    public Batch next() {
        while (!participant.shouldYield()) {
            if (row == current.size()) {
                current = input.next();
                row = 0;
                if (!current.hasRows()) {
                    return current;
                }
                capacity = current.repeatsThatFit(participant.batchSize());
                calls.forEach(call -> call.values = call.arguments.apply(current));
            }
            if (expand().hasRows()) {
                return output;
            }
        }
        return Batch.PENDING;
    }

    @Override
    public void close() {
        input.close();
        current = Batch.END;
        row = 0;
        rowStarted = false;
    }

    @Override
    public void restrict(int column, KeyFilter filter) {
        if (column < inputWidth) {
            input.restrict(column, filter);
        }
    }

    private Batch expand() {
        int[] sourceRows = sources.withRoom(capacity);
        output.reset(capacity);
        int size = 0;
        while (size < capacity && row < current.size()) {
            int count = produce(size, capacity - size);
            Arrays.fill(sourceRows, size, size + count, row);
            size += count;
            if (size < capacity) {
                row++;
                rowStarted = false;
            }
        }
        for (int column = 0; column < inputWidth; column++) {
            output.column(column).gather(current.column(column), sourceRows, size);
        }
        return output.withSize(size);
    }

    private int produce(int at, int most) {
        int count = 0;
        for (Call call : calls) {
            if (!rowStarted) {
                call.start(row);
            }
            count = Math.max(count, call.produce(at, most));
        }
        for (Call call : calls) {
            call.padWithNulls(at, count);
        }
        produced = rowStarted ? produced : 0;
        rowStarted = true;
        if (ordinality) {
            long[] numbers = ((LongVector) output.column(output.width() - 1)).values();
            for (int i = 0; i < count; i++) {
                numbers[at + i] = ++produced;
            }
        }
        return count;
    }
}
