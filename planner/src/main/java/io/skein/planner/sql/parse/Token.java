package io.skein.planner.sql.parse;

import java.util.Set;

/**
 * A word, constant or sign of the text.
 *
 * @param text the meaning, not the spelling: folded, unquoted, with escapes resolved
 * @param end the offset after its last character
 */
record Token(Kind kind, String text, int start, int end) {

    enum Kind {
        /** A keyword or an unquoted identifier. */
        WORD,
        QUOTED_IDENTIFIER,
        STRING,
        INTEGER,
        DECIMAL,
        PARAMETER,
        OPERATOR,
        PUNCTUATION,
        END
    }

    /** Whether this is the given keyword, operator or punctuation. Quoted text never is. */
    boolean is(String syntax) {
        return isSyntax() && text.equals(syntax);
    }

    boolean isAnyOf(Set<String> syntax) {
        return isSyntax() && syntax.contains(text);
    }

    /** The text to switch on: empty for whatever cannot be a keyword or a sign. */
    String syntax() {
        return isSyntax() ? text : "";
    }

    boolean isName() {
        return kind == Kind.WORD || kind == Kind.QUOTED_IDENTIFIER;
    }

    private boolean isSyntax() {
        return kind == Kind.WORD || kind == Kind.OPERATOR || kind == Kind.PUNCTUATION;
    }
}
