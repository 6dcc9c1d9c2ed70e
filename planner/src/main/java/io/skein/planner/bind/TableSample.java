package io.skein.planner.bind;

import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.Volatility;
import io.skein.core.function.family.Row;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.compare.RowHasher;
import io.skein.planner.sql.syntax.FromItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Binds {@code TABLESAMPLE} as a condition on a hash of the row's id and the seed. */
final class TableSample {
    /** SYSTEM takes or leaves 64 neighbouring rows together, which is about what a page of PostgreSQL's holds. */
    private static final Map<String, Integer> BLOCK_SHIFTS = Map.of("bernoulli", 0, "system", 6);

    private TableSample() {}

    static Expr condition(FromItem.Sample sample, Expr.Column rowId, Scope scope) {
        Integer shift = BLOCK_SHIFTS.get(sample.method().name());
        if (shift == null) {
            throw SqlState.UNDEFINED_OBJECT
                    .error(
                            "tablesample method %s does not exist",
                            sample.method().name())
                    .at(sample.method().position());
        }
        Scope inside = scope.in(Clause.FROM);
        List<Expr> operands = new ArrayList<>(
                List.of(rowId, inside.argument(sample.percentage(), BuiltinTypes.DOUBLE, "TABLESAMPLE")));
        if (sample.seed() != null) {
            operands.add(inside.argument(sample.seed(), BuiltinTypes.DOUBLE, "REPEATABLE"));
        }
        ScalarFunction test = new ScalarFunction(
                Signature.of(sample.method().name(), BuiltinTypes.BOOLEAN),
                Volatility.STABLE,
                false,
                false,
                site -> Row.kernel(site, row -> row.setLong(isTaken(row, shift) ? 1 : 0)));
        return new Expr.Call(test, List.copyOf(operands), BuiltinTypes.BOOLEAN);
    }

    private static boolean isTaken(Row row, int shift) {
        if (row.isNull(1) || !(row.getDouble(1) >= 0 && row.getDouble(1) <= 100)) {
            throw SqlState.INVALID_TABLESAMPLE_ARGUMENT.error("sample percentage must be between 0 and 100");
        }
        if (row.has(2) && row.isNull(2)) {
            throw SqlState.INVALID_TABLESAMPLE_REPEAT.error("TABLESAMPLE REPEATABLE parameter cannot be null");
        }
        long seed = row.has(2)
                ? Double.doubleToLongBits(row.getDouble(2) + 0.0)
                : row.environment().statementStart();
        long hash = RowHasher.combine(RowHasher.combine(RowHasher.NULL, seed), row.getLong(0) >> shift);
        return (hash >>> 11) * 0x1p-53 * 100 < row.getDouble(1);
    }
}
