package io.skein.it.generated;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A statement with bind parameters in the place of its literals. */
record Parameterized(String text, List<MatchResult> literals) {
    /** A quoted value or NULL before a cast, or a number that is compared. */
    private static final Pattern LITERAL = Pattern.compile(
            "(?:'([^']*)'|NULL)(?=::(\\w+))|(?<=[<>=] |BETWEEN )(\\d{1,9}(?:\\.\\d+)?)(?=\\)| AND| WHERE)");

    static Parameterized of(String statement) {
        return new Parameterized(
                LITERAL.matcher(statement).replaceAll("?"),
                LITERAL.matcher(statement).results().toList());
    }

    void bind(PreparedStatement statement) throws SQLException {
        int place = 1;
        for (MatchResult literal : literals) {
            if (literal.group(3) != null) {
                statement.setObject(
                        place++, typed(literal.group(3), literal.group(3).contains(".") ? "numeric" : "integer"));
            } else if (literal.group(1) != null) {
                statement.setObject(place++, typed(literal.group(1), literal.group(2)));
            } else {
                statement.setNull(place++, Types.NULL);
            }
        }
    }

    /** The object that an application would bind. Any other value stays text, for its cast to read. */
    private static Object typed(String value, String type) {
        return switch (Character.isDigit(value.isEmpty() ? ' ' : value.charAt(value.length() - 1)) ? type : "text") {
            case "integer" -> Integer.valueOf(value);
            case "bigint" -> Long.valueOf(value);
            case "numeric" -> new BigDecimal(value);
            case "float8" -> Double.valueOf(value);
            case "date" -> LocalDate.parse(value);
            default -> value;
        };
    }
}
