package io.skein.planner.sql.parse;

import java.util.List;
import java.util.regex.Pattern;

/** Writes names and strings as SQL. */
public final class SqlText {
    private static final Pattern PLAIN_WORD = Pattern.compile("[a-z_][a-z0-9_$]*");

    private SqlText() {}

    /** The name, in quotes unless it reads the same without. */
    public static String identifier(String name) {
        boolean plain =
                PLAIN_WORD.matcher(name).matches() && Keywords.isIdentifier(new Token(Token.Kind.WORD, name, 0, 0));
        return plain ? name : '"' + name.replace("\"", "\"\"") + '"';
    }

    /** The words that need quotes to name a table or a column. */
    public static List<String> reservedWords() {
        return Keywords.reserved();
    }

    public static String string(String value) {
        return "'" + value.replace("'", "''") + "'";
    }
}
