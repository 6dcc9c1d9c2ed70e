package io.skein.planner.estimate;

import static io.skein.core.function.FunctionProperty.EXCLUDES_PATTERN;
import static io.skein.core.function.FunctionProperty.MATCHES_PATTERN;

import io.skein.core.expr.AllowedValues;
import io.skein.core.expr.Expr;
import io.skein.core.function.FunctionProperty;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Numeric;
import java.util.Collection;
import java.util.HashMap;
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
            return Math.min(
                    1,
                    in.values().stream()
                            .mapToDouble(value -> share(in.operand(), value))
                            .sum());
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
        // Lists of values for one column mostly repeat each other, so only the shortest counts.
        Map<Expr, Double> listed = new HashMap<>();
        for (Expr conjunct : conjuncts) {
            if (boundOf(conjunct) != null) {
                continue;
            }
            AllowedValues allowed = AllowedValues.of(conjunct);
            if (allowed != null && allowed.isList()) {
                listed.merge(allowed.subject(), of(conjunct), Math::min);
            } else {
                fraction *= of(conjunct);
            }
        }
        for (double share : listed.values()) {
            fraction *= share;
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
            AllowedValues bound = boundOf(conjunct);
            if (bound != null) {
                ranges.computeIfAbsent(
                                bound.column(),
                                column -> new ColumnRange(input.columns().get(column), input.rows()))
                        .add(bound);
            }
        }
        return ranges.values();
    }

    /** The value of a constant, or of one of the first parameters. It is null for any other expression. */
    static @Nullable Object datumOf(Expr expression, List<Expr.Constant> parameters) {
        Expr value = expression instanceof Expr.Parameter parameter && parameter.slot() < parameters.size()
                ? parameters.get(parameter.slot())
                : expression;
        return value instanceof Expr.Constant constant ? constant.value() : null;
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
            case EQUAL, NOT_DISTINCT -> equality(compare.left(), compare.right());
            case NOT_EQUAL, DISTINCT -> Math.max(0.5, 1 - equality(compare.left(), compare.right()));
            case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL ->
                boundOf(compare) != null ? ofAll(List.of(compare)) : UNKNOWN_INEQUALITY;
        };
    }

    private double equality(Expr left, Expr right) {
        return Math.min(share(left, datumOf(right, sample)), share(right, datumOf(left, sample)));
    }

    /** The share of the rows in which the operand has this datum, or any one value if the datum is not known. */
    private double share(Expr operand, @Nullable Object datum) {
        return datum != null && AllowedValues.withoutLabels(operand) instanceof Expr.Column column
                ? column(column).shareOf(datum)
                : equality(operand);
    }

    private double equality(Expr operand) {
        if (operand instanceof Expr.Column column) {
            return (1 - column(column).nullFraction()) / column(column).domain();
        }
        return operand.columns().isEmpty() ? 1 : UNKNOWN_EQUALITY;
    }

    /** A comparison whose estimate depends on the value that it compares with, so that a shared plan has to watch it. */
    private @Nullable AllowedValues boundOf(Expr condition) {
        AllowedValues bound = AllowedValues.boundOf(condition);
        return bound != null
                        && (bound.isInequality()
                                || !input.columns()
                                        .get(bound.column())
                                        .commonValues()
                                        .isEmpty())
                ? bound
                : null;
    }

    private ColumnEstimate column(Expr.Column column) {
        return input.columns().get(column.index());
    }
}
