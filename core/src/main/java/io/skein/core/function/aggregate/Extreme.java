package io.skein.core.function.aggregate;

import static io.skein.core.function.FunctionProperty.MAXIMUM;
import static io.skein.core.function.FunctionProperty.MINIMUM;

import io.skein.core.function.AggregateFunction;
import io.skein.core.function.CallSite;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypePattern;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowType;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.DoubleVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code min} and {@code max}, by the order of any type. */
public final class Extreme extends Accumulator {
    private static final List<TypePattern> TYPES = List.of(
            BuiltinTypes.SMALLINT,
            BuiltinTypes.INTEGER,
            BuiltinTypes.BIGINT,
            BuiltinTypes.REAL,
            BuiltinTypes.DOUBLE,
            BuiltinTypes.NUMERIC,
            BuiltinTypes.TEXT,
            BuiltinTypes.CHAR,
            BuiltinTypes.BYTEA,
            BuiltinTypes.DATE,
            BuiltinTypes.TIME,
            BuiltinTypes.TIMESTAMP,
            BuiltinTypes.TIMESTAMPTZ,
            BuiltinTypes.INTERVAL,
            TypePattern.Polymorphic.ARRAY,
            RowType.RECORD);

    private final StateCell cell;
    private final ValueOrder order;
    private final Vector held;
    private final boolean greatest;

    /** The cell again, if it holds strings that sort as their bytes do, and so can be compared where they lie. */
    private final @Nullable BytesCell plainStrings;

    /** Of equal values that look different, such as 1.0 and 1.00, PostgreSQL keeps the last, except of characters. */
    private final boolean lastWinsTie;

    private Extreme(StateTable table, SqlType type, boolean greatest) {
        super(table, StateCell.BYTES);
        this.cell = StateCell.of(type, table);
        this.order = type.order();
        this.held = Vector.of(type);
        this.greatest = greatest;
        this.plainStrings = type.ordersAsLayout() && cell instanceof BytesCell strings ? strings : null;
        this.lastWinsTie = !type.kind().isText();
    }

    static List<AggregateFunction> functions() {
        return TYPES.stream().flatMap(type -> functionsOf(type).stream()).toList();
    }

    /** The overloads for one type, which a further type adds to its own family. */
    public static List<AggregateFunction> functionsOf(TypePattern type) {
        return List.of(
                Aggregate.folding("min", type, (site, table) -> of(site, table, false))
                        .with(MINIMUM),
                Aggregate.folding("max", type, (site, table) -> of(site, table, true))
                        .with(MAXIMUM));
    }

    private static Accumulator of(CallSite site, StateTable table, boolean greatest) {
        SqlType type = site.arguments().get(0);
        return type.layout() == Layout.LONG && type.ordersAsLayout()
                ? new IntegerFold(table, greatest ? IntegerFold.Operation.MAX : IntegerFold.Operation.MIN)
                : new Extreme(table, type, greatest);
    }

    @Override
    void addRows(Vector[] arguments, GroupedRows grouped) {
        if (!grouped.hasRuns()) {
            super.addRows(arguments, grouped);
            return;
        }
        Vector values = arguments[0];
        int[] rows = grouped.rows();
        for (int run = 0, start = 0; run < grouped.runs(); start = grouped.runEnds()[run++]) {
            addRow(arguments, bestOf(values, rows, start, grouped.runEnds()[run]), at(grouped.groups()[start]));
        }
    }

    private int bestOf(Vector values, int[] rows, int from, int to) {
        int best = rows[from];
        if (values instanceof DecimalVector decimals && decimals.isUniform()) {
            long[] unscaled = decimals.unscaled();
            long flip = greatest ? -1 : 0;
            long least = unscaled[best] ^ flip;
            for (int i = from + 1; i < to; i++) {
                if ((unscaled[rows[i]] ^ flip) < least) {
                    best = rows[i];
                    least = unscaled[best] ^ flip;
                }
            }
            return best;
        }
        for (int i = from + 1; i < to; i++) {
            best = beats(values, rows[i], values, best) ? rows[i] : best;
        }
        return best;
    }

    /** Whether a glance at a value shows that it loses, as most do. */
    private boolean losesTo(long at, Vector values, int row) {
        long word = table.rows().getLong(at);
        int tag = StateCell.tag(table.rows(), at);
        if (plainStrings != null && tag != 0) {
            int comparison = plainStrings.compare(table.rows(), at, (BytesVector) values, row);
            return greatest ? comparison >= 0 : comparison <= 0;
        }
        if (values instanceof DoubleVector doubles) {
            double value = doubles.values()[row];
            double best = Double.longBitsToDouble(word);
            return tag != 0 && (greatest ? value < best : value > best);
        }
        return values instanceof DecimalVector decimals
                && tag > 0
                && tag == decimals.scale(row) + 1
                && (greatest ? decimals.unscaled()[row] < word : decimals.unscaled()[row] > word);
    }

    @Override
    void addRow(Vector[] arguments, int row, long at) {
        if (losesTo(at, arguments[0], row)) {
            return;
        }
        held.reset(1);
        cell.load(table.rows(), at, held, 0);
        if (held.isNull(0) || beats(arguments[0], row, held, 0)) {
            cell.store(table.rows(), at, arguments[0], row);
        }
    }

    private boolean beats(Vector later, int laterRow, Vector earlier, int earlierRow) {
        int comparison = order.compare(later, laterRow, earlier, earlierRow);
        return comparison == 0 ? lastWinsTie : (comparison > 0) == greatest;
    }

    @Override
    void writeResult(long at, Vector result, int row) {
        cell.load(table.rows(), at, result, row);
    }
}
