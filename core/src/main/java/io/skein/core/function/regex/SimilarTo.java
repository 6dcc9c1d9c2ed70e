package io.skein.core.function.regex;

import io.skein.core.error.SqlState;
import java.util.List;

/** Translates a pattern of {@code SIMILAR TO} into a regular expression. */
final class SimilarTo {
    /** What stands for the first and the second escaped double quote, between which {@code substring} captures. */
    private static final List<String> SEPARATORS = List.of("){1,1}?(", "){1,1}(?:");

    private final PatternCursor in;
    private final int escape;
    private final StringBuilder out = new StringBuilder("^(?:");
    private int separators;

    private SimilarTo(String pattern, int escape) {
        this.in = new PatternCursor(pattern);
        this.escape = escape;
    }

    static String translate(String pattern, String escape) {
        if (escape.codePointCount(0, escape.length()) > 1) {
            throw SqlState.INVALID_ESCAPE_SEQUENCE.error("escape string must be empty or one character");
        }
        return new SimilarTo(pattern, escape.isEmpty() ? -1 : escape.codePointAt(0)).translate();
    }

    private String translate() {
        while (!in.atEnd()) {
            int character = in.next();
            if (character == escape && in.accept("\"")) {
                if (separators == SEPARATORS.size()) {
                    throw SqlState.INVALID_USE_OF_ESCAPE_CHARACTER.error(
                            "a pattern may not contain more than two escape-double-quote separators");
                }
                out.append(SEPARATORS.get(separators++));
            } else if (character == escape) {
                copyEscaped();
            } else {
                switch (character) {
                    case '%' -> out.append(".*");
                    case '_' -> out.append('.');
                    case '(' -> out.append("(?:");
                    case '[' -> copyBrackets();
                    case '\\', '.', '^', '$' -> out.append('\\').appendCodePoint(character);
                    default -> out.appendCodePoint(character);
                }
            }
        }
        return out.append(")$").toString();
    }

    private void copyEscaped() {
        if (!in.atEnd()) {
            out.append('\\').appendCodePoint(in.next());
        }
    }

    private void copyBrackets() {
        out.append(in.accept("^") ? "[^" : "[").append(in.accept("]") ? "]" : "");
        int open = 1;
        while (open > 0 && !in.atEnd()) {
            int character = in.next();
            if (character == escape) {
                copyEscaped();
            } else {
                out.append(character == '\\' ? "\\" : "").appendCodePoint(character);
                open += character == '[' ? 1 : character == ']' ? -1 : 0;
            }
        }
    }
}
