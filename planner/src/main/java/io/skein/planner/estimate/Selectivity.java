package io.skein.planner.estimate;

import static io.skein.core.function.FunctionProperty.EXCLUDES_PATTERN;
import static io.skein.core.function.FunctionProperty.MATCHES_PATTERN;

import io.skein.core.expr.AllowedValues;
import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Numeric;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fraction of some rows for which a condition is true. Conditions on different columns count as independent. */
public final class Selectivity {
    public static final double UNKNOWN_INEQUALITY = 1.0 / 3;

    private static final double UNKNOWN = 0.25;

    private static final double UNKNOWN_EQUALITY = 0.02;
    private static final double PATTERN = 0.05;
    public static final int ARRAY_ELEMENTS = 10;

    private final Estimate input;

    private final List<Expr.Constant> sample;

    Selectivity(Estimate input, List<Expr.Constant> sample) {
        this.input = input;
        this.sample = sample;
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
        Set<FunctionProperty> known =
                condition instanceof Expr.Call call ? call.function().properties() : Set.of();
        return known.contains(MATCHES_PATTERN) ? PATTERN : known.contains(EXCLUDES_PATTERN) ? 1 - PATTERN : UNKNOWN;
    }

    public double ofAll(List<Expr> conjuncts) {
        double fraction = 1;
        for (Expr conjunct : conjuncts) {
            fraction *= inequalityOf(conjunct) != null ? 1 : of(conjunct);
        }
        for (ColumnRange range : ranges(conjuncts)) {
            fraction *= range.fraction(sample);
        }
        return fraction;
    }

    /** The ranges of a condition, and those of each condition within it. */
    Stream<ColumnRange> rangesWithin(Expr condition) {
        List<Expr> conjuncts = condition.conjuncts();
        return Stream.concat(
                ranges(conjuncts).stream(),
                conjuncts.stream()
                        .filter(conjunct -> conjunct instanceof Expr.Or)
                        .flatMap(choice -> choice.operands().stream())
                        .flatMap(this::rangesWithin));
    }

    /** The two ends of a range on one column are not independent, so they are paired. */
    private Collection<ColumnRange> ranges(List<Expr> conjuncts) {
        Map<Integer, ColumnRange> ranges = new LinkedHashMap<>();
        for (Expr conjunct : conjuncts) {
            AllowedValues bound = inequalityOf(conjunct);
            if (bound != null) {
                ranges.computeIfAbsent(
                                bound.column(),
                                column -> new ColumnRange(input.columns().get(column), input.rows()))
                        .add(bound);
            }
        }
        return ranges.values();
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
                inequalityOf(compare) != null ? ofAll(List.of(compare)) : UNKNOWN_INEQUALITY;
        };
    }

    private double equality(Expr operand) {
        if (operand instanceof Expr.Column column) {
            return (1 - column(column).nullFraction()) / column(column).domain();
        }
        return operand.columns().isEmpty() ? 1 : UNKNOWN_EQUALITY;
    }

    private static @Nullable AllowedValues inequalityOf(Expr condition) {
        AllowedValues bound = AllowedValues.boundOf(condition);
        return bound != null && bound.isInequality() ? bound : null;
    }

    private ColumnEstimate column(Expr.Column column) {
        return input.columns().get(column.index());
    }
}
