package io.skein.core.function.window;

import static io.skein.core.type.TypePattern.Polymorphic.ELEMENT;
import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.DOUBLE;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;

import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.WindowFunction;
import io.skein.core.function.WindowFunction.Kind;
import io.skein.core.type.TypePattern;
import java.util.List;
import java.util.Locale;

/** Every overload of every window function. */
public final class WindowFunctions {
    public static final WindowFunction ROW_NUMBER = function(Kind.ROW_NUMBER, BIGINT);
    public static final WindowFunction DENSE_RANK = function(Kind.DENSE_RANK, BIGINT);

    private static final List<SqlFunction> ALL = List.of(
            ROW_NUMBER,
            DENSE_RANK,
            function(Kind.RANK, BIGINT),
            function(Kind.PERCENT_RANK, DOUBLE),
            function(Kind.CUME_DIST, DOUBLE),
            function(Kind.NTILE, INTEGER, INTEGER),
            function(Kind.LAG, ELEMENT, ELEMENT),
            function(Kind.LAG, ELEMENT, ELEMENT, INTEGER),
            function(Kind.LAG, ELEMENT, ELEMENT, INTEGER, ELEMENT),
            function(Kind.LEAD, ELEMENT, ELEMENT),
            function(Kind.LEAD, ELEMENT, ELEMENT, INTEGER),
            function(Kind.LEAD, ELEMENT, ELEMENT, INTEGER, ELEMENT),
            function(Kind.FIRST_VALUE, ELEMENT, ELEMENT),
            function(Kind.LAST_VALUE, ELEMENT, ELEMENT),
            function(Kind.NTH_VALUE, ELEMENT, ELEMENT, INTEGER));

    private WindowFunctions() {}

    public static List<SqlFunction> all() {
        return ALL;
    }

    private static WindowFunction function(Kind kind, TypePattern result, TypePattern... parameters) {
        return new WindowFunction(Signature.of(kind.name().toLowerCase(Locale.ROOT), result, parameters), kind);
    }
}
