package io.skein.planner.bind;

import io.skein.core.expr.AllowedValues;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Proves that the rows which meet some conditions meet the predicate of a partial index. What it cannot prove is false. */
final class Implication {
    private Implication() {}

    static boolean holds(List<Expr> known, Expr predicate) {
        if (known.contains(predicate) || predicate.equals(Expr.Constant.TRUE)) {
            return true;
        }
        if (predicate instanceof Expr.And and) {
            return and.operands().stream().allMatch(term -> holds(known, term));
        }
        if (predicate instanceof Expr.Or or && or.operands().stream().anyMatch(term -> holds(known, term))) {
            return true;
        }
        return known.stream().anyMatch(term -> follows(AllowedValues.of(term), AllowedValues.of(predicate)));
    }

    private static boolean follows(@Nullable AllowedValues known, @Nullable AllowedValues wanted) {
        if (known == null
                || wanted == null
                || known.all()
                || known.readsArray()
                || wanted.readsArray()
                || !known.subject().equals(wanted.subject())) {
            return false;
        }
        if (seesNulls(known.comparison()) || seesNulls(wanted.comparison())) {
            // Any ordinary comparison is true only of a value that is not NULL.
            boolean wantsAnyValue =
                    wanted.comparison() == Comparison.DISTINCT && wanted.value().isNullConstant();
            return wantsAnyValue && !seesNulls(known.comparison());
        }
        return known.comparands().stream().allMatch(value -> {
            Predicate<AllowedValues.Comparand> suffices =
                    bound -> follows(known.comparison(), value.value(), wanted.comparison(), bound.value());
            return wanted.all()
                    ? wanted.comparands().stream().allMatch(suffices)
                    : wanted.comparands().stream().anyMatch(suffices);
        });
    }

    /** Whether {@code x known first} implies {@code x wanted second}. */
    private static boolean follows(Comparison known, Expr first, Comparison wanted, Expr second) {
        SqlType type = first.type();
        boolean comparable = type.isSameTypeAs(second.type())
                || (type.kind().isInteger() && second.type().kind().isInteger());
        if (!comparable
                || !(first instanceof Expr.Constant left && second instanceof Expr.Constant right)
                || left.value() == null
                || right.value() == null) {
            return false;
        }
        Vector values = Vector.of(type);
        values.reset(2);
        values.set(0, left.value());
        values.set(1, right.value());
        int order = Integer.signum(type.order().compare(values, 0, values, 1));
        // An x on some side of the first constant is on that side of the second, unless the second lies that way.
        return IntStream.of(-1, 0, 1)
                .filter(known::holds)
                .allMatch(side -> (side == -order && side != 0)
                        ? IntStream.of(-1, 0, 1).allMatch(wanted::holds)
                        : wanted.holds(side == 0 ? order : side));
    }

    private static boolean seesNulls(Comparison comparison) {
        return comparison == Comparison.DISTINCT || comparison == Comparison.NOT_DISTINCT;
    }
}
