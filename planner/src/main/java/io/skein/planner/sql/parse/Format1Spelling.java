package io.skein.planner.sql.parse;

import io.skein.planner.sql.parse.Tokens.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/**
 * Migrates the text of a definition that was stored in format version 1. Three spellings meant something else then: the type
 * {@code name} was {@code text}, {@code pg_catalog.} could stand before any type, and {@code a[1][2]} was {@code (a[1])[2]}.
 */
public final class Format1Spelling {
    private final List<Token> tokens;

    private final List<Span> edits = new ArrayList<>();

    /** For each open bracket, the token that starts the operand of which it is a part. */
    private final Deque<Integer> operands = new ArrayDeque<>();

    private Format1Spelling(String text) {
        tokens = Lexer.tokenize(text, false);
    }

    /** The text that has the same meaning today. */
    public static String modernize(String text) {
        return DefinitionText.replace(text, new Format1Spelling(text).findEdits(), Span::name);
    }

    private List<Span> findEdits() {
        int operand = 0;
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            if (token.is("(") || token.is("[")) {
                operands.push(token.is("(") ? at : operand);
            } else if (token.is(")") || token.is("]")) {
                operand = operands.pop();
                if (token.is("]") && is(at + 1, "[") && !is(at - 1, "[") && !startsType(operand)) {
                    int start = tokens.get(operand).start();
                    edits.add(new Span("(", start, start));
                    edits.add(new Span(")", token.end(), token.end()));
                }
            } else if (token.isName() && !is(at - 1, ".")) {
                operand = at;
                respellIfType(at);
            }
        }
        edits.sort(Comparator.comparingInt(Span::start).thenComparingInt(Span::end));
        return edits;
    }

    private void respellIfType(int first) {
        int name = is(first, "pg_catalog") && is(first + 1, ".") ? first + 2 : first;
        if (startsType(first) || tokens.get(name + 1).kind() == Token.Kind.STRING) {
            Token type = tokens.get(name);
            boolean wasText = type.text().equals("name");
            edits.add(new Span(wasText ? "text" : "", tokens.get(first).start(), wasText ? type.end() : type.start()));
        }
    }

    private boolean startsType(int at) {
        return is(at - 1, "::") || (is(at - 1, "as") && !operands.isEmpty() && is(operands.peek() - 1, "cast"));
    }

    private boolean is(int at, String text) {
        return at >= 0 && tokens.get(at).is(text);
    }
}
