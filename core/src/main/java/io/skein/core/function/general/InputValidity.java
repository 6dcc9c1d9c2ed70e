package io.skein.core.function.general;

import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlError;
import io.skein.core.function.TableFunction;
import io.skein.core.function.Volatility;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.GeneratedRows;
import io.skein.core.function.family.Row;
import io.skein.core.vector.Bytes;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The functions that tell whether a text is a value of a named type, where a cast would fail. */
public final class InputValidity {
    private InputValidity() {}

    public static void define(Family family) {
        family.function("pg_input_is_valid", BOOLEAN, TEXT, TEXT)
                .volatility(Volatility.SESSION)
                .tests(row -> errorOf(row) == null);
        family.function("pg_input_error_info", TEXT, TEXT, TEXT)
                .volatility(Volatility.SESSION)
                .columns(Stream.of("message", "detail", "hint", "sql_error_code")
                        .map(name -> new TableFunction.Column(name, TEXT))
                        .toArray(TableFunction.Column[]::new))
                .generates(InputValidity::describe);
    }

    /** Skein's errors say everything in their message, so the detail and the hint are always NULL. */
    private static GeneratedRows describe(Row row) {
        SqlError error = errorOf(row);
        return GeneratedRows.counting(1, (number, results, at) -> {
            results[0].set(at, error == null ? null : Bytes.utf8(error.message()));
            results[1].setNull(at);
            results[2].setNull(at);
            results[3].set(at, error == null ? null : Bytes.utf8(error.state().code()));
        });
    }

    private static @Nullable SqlError errorOf(Row row) {
        return row.environment().session().inputError(row.text(0), row.text(1));
    }
}
