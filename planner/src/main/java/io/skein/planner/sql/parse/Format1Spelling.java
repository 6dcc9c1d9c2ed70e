package io.skein.planner.sql.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Migrates the text of a definition that was stored in format version 1. Three spellings meant something else then: the type
 * {@code name} was {@code text}, {@code pg_catalog.} could stand before any type, and {@code a[1][2]} was {@code (a[1])[2]}.
 */
public final class Format1Spelling {
    private final List<Token> tokens;

    /** The text of each token, with the spaces and comments that follow it. */
    private final List<String> pieces = new ArrayList<>();

    /** For each open bracket, the token that starts the operand of which it is a part. */
    private final Deque<Integer> operands = new ArrayDeque<>();

    private Format1Spelling(String text) {
        tokens = Lexer.tokenize(text, false);
        for (int at = 0; at + 1 < tokens.size(); at++) {
            pieces.add(text.substring(tokens.get(at).start(), tokens.get(at + 1).start()));
        }
    }

    /** The text that has the same meaning today. */
    public static String modernize(String text) {
        return new Format1Spelling(text).respell();
    }

    private String respell() {
        int operand = 0;
        for (int at = 0; at < pieces.size(); at++) {
            Token token = tokens.get(at);
            if (token.is("(") || token.is("[")) {
                operands.push(token.is("(") ? at : operand);
            } else if (token.is(")") || token.is("]")) {
                operand = operands.pop();
                if (token.is("]") && is(at + 1, "[") && !is(at - 1, "[") && !startsType(operand)) {
                    pieces.set(operand, "(" + pieces.get(operand));
                    pieces.set(at, "]) ");
                }
            } else if (token.isName() && !is(at - 1, ".")) {
                operand = at;
                respellIfType(at);
            }
        }
        return String.join("", pieces);
    }

    private void respellIfType(int first) {
        int name = is(first, "pg_catalog") && is(first + 1, ".") ? first + 2 : first;
        if (startsType(first) || tokens.get(name + 1).kind() == Token.Kind.STRING) {
            for (int qualifier = first; qualifier < name; qualifier++) {
                pieces.set(qualifier, "");
            }
            if (tokens.get(name).text().equals("name")) {
                pieces.set(name, "text ");
            }
        }
    }

    private boolean startsType(int at) {
        return is(at - 1, "::") || (is(at - 1, "as") && !operands.isEmpty() && is(operands.peek() - 1, "cast"));
    }

    private boolean is(int at, String text) {
        return at >= 0 && tokens.get(at).is(text);
    }
}
