package io.skein.planner.parse;

import io.skein.planner.parse.Tokens.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Writes names and strings as SQL, and keeps the stored text of a check or a default in step with renaming. */
public final class SqlText {
    private static final Pattern PLAIN_WORD = Pattern.compile("[a-z_][a-z0-9_$]*");
    private static final Set<String> SEQUENCE_FUNCTIONS = Set.of("nextval", "currval", "setval");

    private SqlText() {}

    /** The name, in quotes unless it reads the same without. */
    public static String identifier(String name) {
        boolean plain =
                PLAIN_WORD.matcher(name).matches() && Keywords.isIdentifier(new Token(Token.Kind.WORD, name, 0, 0));
        return plain ? name : '"' + name.replace("\"", "\"\"") + '"';
    }

    public static String string(String value) {
        return "'" + value.replace("'", "''") + "'";
    }

    /** Whether two texts differ only in spaces, comments and the case of words. */
    public static boolean haveSameTokens(String first, String second) {
        return first.equals(second) || tokensOf(first).equals(tokensOf(second));
    }

    private static List<String> tokensOf(String text) {
        return Lexer.tokenize(text, false).stream()
                .map(token -> token.kind() + token.text())
                .toList();
    }

    /** The columns that an expression reads, each once. */
    public static List<String> columnsOf(String expression) {
        return columnReferences(expression).stream().map(Span::name).distinct().toList();
    }

    /** The expression with each column under the name that the function gives it, and without a table's name. */
    public static String renameColumns(String expression, UnaryOperator<String> renaming) {
        return replace(expression, columnReferences(expression), name -> identifier(renaming.apply(name)));
    }

    /** The names of sequences, as the strings that an expression passes to {@code nextval} and its kin. */
    public static List<String> sequencesOf(String expression) {
        return sequenceReferences(expression).stream().map(Span::name).toList();
    }

    public static String renameSequences(String expression, UnaryOperator<String> renaming) {
        return replace(expression, sequenceReferences(expression), name -> string(renaming.apply(name)));
    }

    private static List<Span> columnReferences(String expression) {
        Tokens in = new Tokens(expression, false);
        in.measured(ExpressionGrammar::expression);
        return in.columnReferences();
    }

    private static List<Span> sequenceReferences(String expression) {
        List<Span> spans = new ArrayList<>();
        for (Tokens in = new Tokens(expression, false); !in.at(Token.Kind.END); in.next()) {
            Token argument = in.peek(2);
            if (in.peek().isAnyOf(SEQUENCE_FUNCTIONS) && in.peek(1).is("(") && argument.kind() == Token.Kind.STRING) {
                spans.add(new Span(argument.text(), argument.start(), argument.end()));
            }
        }
        return spans;
    }

    private static String replace(String text, List<Span> spans, UnaryOperator<String> replacement) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Span span : spans) {
            result.append(text, copied, span.start()).append(replacement.apply(span.name()));
            copied = span.end();
        }
        return result.append(text, copied, text.length()).toString();
    }
}
