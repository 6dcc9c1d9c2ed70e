package io.skein.core.function.registry;

import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import io.skein.core.function.TableFunction;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The functions that know letters, as they are under {@code COLLATE "C"}, where only ASCII has cases and classes. */
public final class AsciiVariants {
    private static final String SUFFIX = " COLLATE \"C\"";
    private static final Map<SqlFunction, SqlFunction> VARIANTS = new ConcurrentHashMap<>();

    private AsciiVariants() {}

    /** The same function always gets the same variant, so that equal expressions are equal. */
    public static SqlFunction of(SqlFunction function) {
        return VARIANTS.computeIfAbsent(function, AsciiVariants::create);
    }

    private static SqlFunction create(SqlFunction function) {
        Signature plain = function.signature();
        Signature signature =
                new Signature(plain.name() + SUFFIX, plain.parameters(), plain.variadic(), plain.result());
        if (function instanceof TableFunction table) {
            return new TableFunction(
                    signature,
                    table.columns(),
                    table.volatility(),
                    table.strict(),
                    site -> table.generators().apply(site.inAscii()),
                    table.properties());
        }
        ScalarFunction scalar = (ScalarFunction) function;
        return new ScalarFunction(
                signature,
                scalar.volatility(),
                scalar.strict(),
                scalar.total(),
                site -> scalar.kernels().apply(site.inAscii()),
                scalar.properties());
    }
}
