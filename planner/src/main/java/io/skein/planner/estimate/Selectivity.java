package io.skein.planner.estimate;

import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.type.Bytes;
import io.skein.core.type.Numeric;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fraction of some rows for which a condition is true. Conditions on different columns count as independent. */
public final class Selectivity {
    private static final double UNKNOWN = 0.25;
    private static final double UNKNOWN_INEQUALITY = 1.0 / 3;
    /** Of a constant bound on a computed column, as in HAVING, which mostly looks for outliers. */
    private static final double THRESHOLD = 0.08;

    private static final double UNKNOWN_EQUALITY = 0.02;
    private static final double PATTERN = 0.05;
    private static final int ARRAY_ELEMENTS = 10;

    private final Estimate input;

    public Selectivity(Estimate input) {
        this.input = input;
    }

    public double of(Expr condition) {
        if (condition instanceof Expr.Constant) {
            return condition.equals(Expr.Constant.TRUE) ? 1 : 0;
        }
        if (condition instanceof Expr.And) {
            return ofAll(condition.operands());
        }
        if (condition instanceof Expr.Or) {
            return 1
                    - condition.operands().stream()
                            .mapToDouble(branch -> 1 - of(branch))
                            .reduce(1, (a, b) -> a * b);
        }
        if (condition instanceof Expr.Not not) {
            return 1 - of(not.operand());
        }
        if (condition instanceof Expr.IsNull test) {
            return test.operand() instanceof Expr.Column column
                    ? Math.max(column(column).nullFraction(), 0.001)
                    : UNKNOWN;
        }
        if (condition instanceof Expr.In in) {
            return Math.min(1, in.values().size() * equality(in.operand()));
        }
        if (condition instanceof Expr.Quantified any && !any.all()) {
            return Math.min(1, ARRAY_ELEMENTS * equality(any.value()));
        }
        if (condition instanceof Expr.Compare compare) {
            return comparison(compare);
        }
        String name = condition instanceof Expr.Call call
                ? call.function().signature().name()
                : "";
        return name.startsWith("~") ? PATTERN : name.startsWith("!~") ? 1 - PATTERN : UNKNOWN;
    }

    /** The two ends of a range on one column are not independent, so they are paired. */
    public double ofAll(List<Expr> conjuncts) {
        Map<Expr, Range> ranges = new HashMap<>();
        double fraction = 1;
        for (Expr conjunct : conjuncts) {
            if (conjunct instanceof Expr.Compare compare && isBound(compare)) {
                ranges.computeIfAbsent(compare.left(), operand -> new Range()).add(compare);
            } else {
                fraction *= of(conjunct);
            }
        }
        for (Range range : ranges.values()) {
            fraction *= range.fraction();
        }
        return fraction;
    }

    /** A datum as a number in the same order, or NaN. */
    static double position(@Nullable Object datum) {
        if (datum instanceof Bytes bytes) {
            double position = 0;
            for (int i = Math.min(bytes.length(), 6) - 1; i >= 0; i--) {
                position = (position + (bytes.array()[i] & 0xFF)) / 256;
            }
            return position;
        }
        if (datum instanceof Numeric number) {
            return number.isFinite() ? number.value().doubleValue() : Double.NaN;
        }
        return datum instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    private double comparison(Expr.Compare compare) {
        return switch (compare.comparison()) {
            case EQUAL, NOT_DISTINCT -> Math.min(equality(compare.left()), equality(compare.right()));
            case NOT_EQUAL, DISTINCT ->
                Math.max(0.5, 1 - Math.min(equality(compare.left()), equality(compare.right())));
            case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
                isBound(compare) ? ofAll(List.of(compare)) : UNKNOWN_INEQUALITY;
        };
    }

    private double equality(Expr operand) {
        if (operand instanceof Expr.Column column) {
            return (1 - column(column).nullFraction()) / column(column).domain();
        }
        return operand.columns().isEmpty() ? 1 : UNKNOWN_EQUALITY;
    }

    private static boolean isBound(Expr.Compare compare) {
        Comparison comparison = compare.comparison();
        return comparison.mirrored() != comparison
                && compare.left() instanceof Expr.Column
                && compare.right().columns().isEmpty();
    }

    private ColumnEstimate column(Expr.Column column) {
        return input.columns().get(column.index());
    }

    /** The bounds on one column, as fractions of the way from its least value to its greatest. */
    private final class Range {
        private double from = 0;
        private double to = 1;
        private double oneValue;
        private double blind = UNKNOWN_INEQUALITY;
        private boolean unknownLower;
        private boolean unknownUpper;

        void add(Expr.Compare bound) {
            ColumnEstimate column = column((Expr.Column) bound.left());
            double value = bound.right() instanceof Expr.Constant constant ? position(constant.value()) : Double.NaN;
            double place = (value - column.least()) / (column.greatest() - column.least());
            boolean upper = bound.comparison().holds(-1);
            oneValue = 1 / column.domain();
            if (!Double.isFinite(place)) {
                unknownUpper |= upper;
                unknownLower |= !upper;
                blind = column.source() == null && !Double.isNaN(value) ? THRESHOLD : blind;
            } else if (upper) {
                to = Math.min(to, place);
            } else {
                from = Math.max(from, place);
            }
        }

        double fraction() {
            double known = Math.min(1, Math.max(0, to - from) + oneValue);
            if (unknownLower && unknownUpper && blind != THRESHOLD) {
                // Who prepares a range between two parameters wants a small part of a large table.
                return Math.min(known, Math.max(oneValue, 0.25 / Math.sqrt(input.rows())));
            }
            return unknownLower || unknownUpper ? known * blind : known;
        }
    }
}
