package io.skein.planner.sql.parse;

import io.skein.planner.sql.syntax.Expression;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The text of a statement around the literals of its {@link Template}. It recognizes the same text with other plain
 * literals by comparing characters, which costs far less than parsing.
 *
 * @param holes where each literal's token stands in the text
 */
record TemplateMatcher(String text, List<Token> holes) {
    /**
     * The other statement's literals, or null if it differs in anything else.
     *
     * @param own the literals that stand in the holes
     */
    @Nullable
    List<Expression.Literal> literalsOf(String other, List<Expression.Literal> own) {
        List<Expression.Literal> literals = new ArrayList<>(holes.size());
        int from = 0;
        int at = 0;
        for (Token hole : holes) {
            int fixed = hole.start() - from;
            int end = other.regionMatches(at, text, from, fixed) ? endOfLiteral(hole, other, at + fixed) : -1;
            if (end < 0) {
                return null;
            }
            int quote = hole.kind() == Token.Kind.STRING ? 1 : 0;
            String spelling = other.substring(at + fixed + quote, end - quote);
            Expression.Literal model = own.get(literals.size());
            boolean negative = quote == 0 && model.text().startsWith("-");
            literals.add(new Expression.Literal(model.kind(), negative ? "-" + spelling : spelling, model.position()));
            from = hole.end();
            at = end;
        }
        int rest = text.length() - from;
        int length = other.endsWith(";") ? other.length() - 1 : other.length();
        return at + rest == length && other.regionMatches(at, text, from, rest) ? literals : null;
    }

    /** Returns -1 unless a literal starts here that has the hole's kind and begins as it does, and so lexes as it does. */
    private int endOfLiteral(Token hole, String other, int start) {
        char first = text.charAt(hole.start());
        if (first == '\'') {
            return other.startsWith("'", start) ? endOfString(other, start + 1) : -1;
        }
        int end = Characters.isDigit(first) ? endOfDigits(other, start) : -1;
        if (end < 0 || hole.kind() == Token.Kind.INTEGER) {
            return end;
        }
        return other.startsWith(".", end) ? endOfDigits(other, end + 1) : -1;
    }

    private static int endOfDigits(String other, int start) {
        int end = start;
        while (end < other.length() && Characters.isDigit(other.charAt(end))) {
            end++;
        }
        return end > start ? end : -1;
    }

    /** Characters that the lexer has to check are left to it. */
    private static int endOfString(String other, int start) {
        for (int at = start; at < other.length(); at++) {
            char next = other.charAt(at);
            if (next == '\'') {
                return at + 1;
            }
            if (next == 0 || Character.isSurrogate(next)) {
                break;
            }
        }
        return -1;
    }
}
