package io.skein.planner.bind;

import io.skein.core.function.SqlFunction;
import io.skein.core.registry.AsciiVariants;
import io.skein.planner.syntax.Expression;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the {@code COLLATE} clause that governs a call. All collations sort alike, but some know only ASCII's letters. */
final class ExplicitCollation {
    private static final Set<String> ASCII_ONLY = Set.of("C", "POSIX", "ucs_basic");

    private ExplicitCollation() {}

    /** The function as it is under the collation of these arguments. */
    static SqlFunction apply(SqlFunction function, List<Expression> arguments) {
        return AsciiVariants.exists(function) && arguments.stream().anyMatch(ExplicitCollation::isAsciiOnly)
                ? AsciiVariants.of(function)
                : function;
    }

    private static boolean isAsciiOnly(Expression expression) {
        return expression instanceof Expression.Collate collate
                ? ASCII_ONLY.contains(collate.collation())
                : sources(expression).anyMatch(ExplicitCollation::isAsciiOnly);
    }

    /** The operands whose collation passes to the expression's value. */
    private static Stream<Expression> sources(Expression expression) {
        if (expression instanceof Expression.Call call) {
            return call.arguments().stream();
        }
        if (expression instanceof Expression.Operator operator) {
            return Stream.of(operator.left(), operator.right()).filter(Objects::nonNull);
        }
        if (expression instanceof Expression.Case choice) {
            return Stream.concat(
                    choice.branches().stream().map(Expression.When::result), Stream.ofNullable(choice.otherwise()));
        }
        if (expression instanceof Expression.Array array) {
            return array.elements().stream();
        }
        return expression instanceof Expression.Cast cast ? Stream.of(cast.operand()) : Stream.empty();
    }
}
