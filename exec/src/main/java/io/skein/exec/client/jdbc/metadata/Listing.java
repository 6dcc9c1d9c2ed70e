package io.skein.exec.client.jdbc.metadata;

import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.zone.Zone;
import io.skein.exec.client.jdbc.result.HeapRows;
import io.skein.exec.client.jdbc.result.ResultColumns;
import io.skein.exec.source.system.SystemView;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One answer of {@link DatabaseMetaData} in the making. JDBC fixes the columns; values are plain Java ones. */
final class Listing {
    private final ResultColumns columns;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();

    /** Takes column names with spaces between. One that ends in {@code #} is an integer, in {@code ?} a boolean. */
    Listing(String heading) {
        List<String> marked = List.of(heading.strip().split("\\s+"));
        columns = new ResultColumns(
                marked.stream().map(name -> name.replaceAll("[#?]", "")).toList(),
                marked.stream().map(Listing::typeOf).toList());
    }

    /** Whether a name matches a pattern as LIKE has it. A null pattern matches all. */
    static boolean matches(@Nullable String pattern, String name) {
        if (pattern == null) {
            return true;
        }
        StringBuilder regex = new StringBuilder();
        for (int at = 0; at < pattern.length(); at++) {
            char symbol = pattern.charAt(at);
            if (symbol == '%' || symbol == '_') {
                regex.append(symbol == '%' ? ".*" : ".");
            } else {
                char literal = symbol == '\\' && at + 1 < pattern.length() ? pattern.charAt(++at) : symbol;
                regex.append(String.format(Locale.ROOT, "\\u%04x", (int) literal));
            }
        }
        return Pattern.compile(regex.toString(), Pattern.DOTALL).matcher(name).matches();
    }

    /** Adds a row. Columns beyond the given values are NULL. */
    Listing add(@Nullable Object... values) {
        rows.add(Arrays.stream(values).map(SystemView::datum).toList());
        return this;
    }

    /** The rows in the order of these columns, which count from 1 and hold no NULL. */
    ResultSet sortedBy(int... keys) throws SQLException {
        for (int key = keys.length - 1; key >= 0; key--) {
            int column = keys[key] - 1;
            rows.sort((left, right) -> compare(left.get(column), right.get(column)));
        }
        return toResultSet();
    }

    ResultSet toResultSet() throws SQLException {
        HeapRows stored = new HeapRows(columns);
        rows.forEach(stored::add);
        return stored.open(null, Zone.UTC);
    }

    private static int compare(@Nullable Object left, @Nullable Object right) {
        return left instanceof Long first && right instanceof Long second
                ? first.compareTo(second)
                : String.valueOf(left).compareTo(String.valueOf(right));
    }

    private static SqlType typeOf(String name) {
        return name.endsWith("#")
                ? BuiltinTypes.INTEGER
                : name.endsWith("?") ? BuiltinTypes.BOOLEAN : BuiltinTypes.TEXT;
    }
}
