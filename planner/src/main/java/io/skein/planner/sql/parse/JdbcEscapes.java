package io.skein.planner.sql.parse;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rewrites JDBC's escapes, such as <code>{d '2024-01-31'}</code> and <code>{fn ucase(name)}</code>, as plain SQL. */
public final class JdbcEscapes {
    /** The functions that PostgreSQL spells otherwise, by name and number of arguments. Parameters keep their order. */
    private static final Map<String, String> FUNCTIONS = Map.ofEntries(
            Map.entry("char/1", "chr(%s)"),
            Map.entry("concat/2", "(%s || %s)"),
            Map.entry("lcase/1", "lower(%s)"),
            Map.entry("ucase/1", "upper(%s)"),
            Map.entry("length/1", "length(rtrim(%s))"),
            Map.entry("locate/2", "position(%s IN %s)"),
            Map.entry("space/1", "repeat(' ', %s)"),
            Map.entry("ifnull/2", "coalesce(%s, %s)"),
            Map.entry("log/1", "ln(%s)"),
            Map.entry("rand/0", "random()"),
            Map.entry("truncate/2", "trunc(%s, %s)"),
            Map.entry("curdate/0", "current_date"),
            Map.entry("curtime/0", "localtime"),
            Map.entry("database/0", "current_database()"),
            Map.entry("user/0", "current_user"),
            Map.entry("dayname/1", "to_char(%s, 'Day')"),
            Map.entry("monthname/1", "to_char(%s, 'Month')"),
            Map.entry("dayofmonth/1", "extract(day FROM %s)"),
            Map.entry("dayofweek/1", "(extract(dow FROM %s) + 1)"),
            Map.entry("dayofyear/1", "extract(doy FROM %s)"));

    private static final Set<String> FIELDS = Set.of("year", "quarter", "month", "week", "hour", "minute", "second");

    private final String text;
    private final List<Token> tokens;
    private int next;

    private JdbcEscapes(String text) {
        this.text = text;
        this.tokens = Lexer.tokenize(text, true);
    }

    /** A call of a function, as <code>{call f(?)}</code> or <code>{? = call f(?)}</code> writes it. */
    public record FunctionCall(boolean returnsValue, String name, List<String> arguments) {
        public String toQuery() {
            return "SELECT * FROM " + name + "(" + String.join(", ", arguments) + ") AS result";
        }
    }

    public static String translate(String text) {
        return new JdbcEscapes(text).copyUpTo(Set.of());
    }

    /** The call that a text consists of, or null if it is any other statement. */
    public static @Nullable FunctionCall callIn(String text) {
        JdbcEscapes in = new JdbcEscapes(text);
        return in.accept("{") ? in.call() : null;
    }

    public static int countParameters(String text) {
        return (int) Lexer.tokenize(text, true).stream()
                .filter(token -> token.kind() == Token.Kind.PARAMETER)
                .count();
    }

    /** The text up to one of some signs outside brackets, with its escapes rewritten. */
    private String copyUpTo(Set<String> ends) {
        StringBuilder copy = new StringBuilder();
        int depth = 0;
        while (true) {
            Token token = tokens.get(next);
            copy.append(text, next == 0 ? 0 : tokens.get(next - 1).end(), token.start());
            if (token.kind() == Token.Kind.END || (depth == 0 && token.isAnyOf(ends))) {
                return copy.toString();
            }
            next++;
            depth += token.is("(") || token.is("[") ? 1 : token.is(")") || token.is("]") ? -1 : 0;
            if (token.is("{")) {
                copy.append(' ').append(escape()).append(' ');
                expect("}");
            } else {
                copy.append(text, token.start(), token.end());
            }
        }
    }

    private String escape() {
        FunctionCall call = call();
        if (call != null) {
            return call.toQuery();
        }
        if (accept("fn")) {
            return function();
        }
        String opening = switch (tokens.get(next).syntax()) {
            case "d" -> "DATE";
            case "t" -> "TIME";
            case "ts" -> "TIMESTAMP";
            case "escape" -> "ESCAPE";
            case "limit" -> "LIMIT";
            case "oj" -> "";
            default -> throw mistake();
        };
        next++;
        return opening + copyUpTo(Set.of("}"));
    }

    private @Nullable FunctionCall call() {
        boolean returnsValue = tokens.get(next).kind() == Token.Kind.PARAMETER;
        if (returnsValue) {
            next++;
            expect("=");
            expect("call");
        } else if (!accept("call")) {
            return null;
        }
        return new FunctionCall(returnsValue, copyUpTo(Set.of("(", "}")), arguments());
    }

    private String function() {
        String name = copyUpTo(Set.of("(", "}")).strip().toLowerCase(Locale.ROOT);
        List<String> arguments = arguments();
        String form = FIELDS.contains(name) && arguments.size() == 1
                ? "extract(" + name + " FROM %s)"
                : FUNCTIONS.get(name + "/" + arguments.size());
        return form != null ? form.formatted(arguments.toArray()) : name + "(" + String.join(",", arguments) + ")";
    }

    private List<String> arguments() {
        List<String> arguments = new ArrayList<>();
        if (accept("(") && !accept(")")) {
            do {
                arguments.add(copyUpTo(Set.of(",", ")")));
            } while (accept(","));
            expect(")");
        }
        return arguments;
    }

    private boolean accept(String syntax) {
        boolean found = tokens.get(next).is(syntax);
        next += found ? 1 : 0;
        return found;
    }

    private void expect(String syntax) {
        if (!accept(syntax)) {
            throw mistake();
        }
    }

    private SqlError mistake() {
        return SqlState.SYNTAX_ERROR
                .error("syntax error in a JDBC escape")
                .at(tokens.get(next).start());
    }
}
