package io.skein.exec.database;

import io.skein.core.error.SqlError;
import io.skein.core.type.SqlType;
import io.skein.planner.bind.TypeResolver;
import io.skein.planner.sql.parse.Parser;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads the option {@code types} of {@code read_csv}, such as {@code zip text, price numeric(8, 2)}. */
final class ColumnTypes {
    private ColumnTypes() {}

    static Map<String, SqlType> parse(String text) {
        try {
            Map<String, SqlType> types = new LinkedHashMap<>();
            Parser.parseColumnTypes(text)
                    .forEach(column -> types.put(column.getKey(), TypeResolver.resolve(column.getValue())));
            return types;
        } catch (SqlError error) {
            // Its position is not one in the statement.
            throw error.state()
                    .error(
                            "%s (in the option types, which lists columns as in 'zip text, price numeric')",
                            error.message());
        }
    }
}
