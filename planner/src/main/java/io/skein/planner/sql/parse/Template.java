package io.skein.planner.sql.parse;

import io.skein.planner.sql.syntax.Expression;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A statement with parameters in place of the literals that only say which rows it is about: those that a column is
 * compared with or set to. Any other literal may decide a type or a name, as in {@code ORDER BY 1}, and stays.
 * Templates that differ only in those literals are equal.
 */
public final class Template {
    /** A longer list is better searched as a set of constants. */
    private static final int MOST_LITERALS = 32;

    private static final int MOST_CHARACTERS = 4096;
    private static final Set<String> OPENING_CLAUSES = Keywords.words("where on set");
    private static final Set<String> CLOSING_CLAUSES =
            Keywords.words("select from group having order limit offset fetch returning values window");
    private static final Set<String> OPERATORS = Set.of("=", "<>", "<", "<=", ">", ">=", "+", "-");
    private static final Set<String> TYPE_PREFIXES = Keywords.words("date time timestamp timestamptz");

    private final String text;
    private final List<Expression.Literal> literals;
    private final TemplateMatcher matcher;

    private Template(String text, List<Expression.Literal> literals, TemplateMatcher matcher) {
        this.text = text;
        this.literals = literals;
        this.matcher = matcher;
    }

    public String text() {
        return text;
    }

    /** Those that the parameters stand for, in order. */
    public List<Expression.Literal> literals() {
        return literals;
    }

    /** The literals of a statement that is this one's but for the values of plain literals, or else null. */
    public @Nullable List<Expression.Literal> literalsOf(String statement) {
        return matcher.literalsOf(statement, literals);
    }

    /** The template of a statement that has parsed and has no parameters, or null if it has no such literals. */
    public static @Nullable Template of(String statement) {
        if (statement.length() > MOST_CHARACTERS) {
            return null;
        }
        Template template = new Lifter(statement).run();
        return template.literals.isEmpty() || template.literals.size() > MOST_LITERALS ? null : template;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Template template && text.equals(template.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    private static final class Lifter {
        private final String source;
        private final List<Token> tokens;
        private final StringBuilder text = new StringBuilder();
        private final List<Expression.Literal> literals = new ArrayList<>();
        private final List<Token> holes = new ArrayList<>();
        private int copied;

        Lifter(String source) {
            this.source = source;
            this.tokens = Lexer.tokenize(source, false);
        }

        Template run() {
            BitSet choosing = tokensThatChooseRows();
            for (int at = choosing.nextSetBit(1); at > 0; at = choosing.nextSetBit(at + 1)) {
                Token token = tokens.get(at);
                if (token.isAnyOf(OPERATORS) && endsColumn(tokens.get(at - 1))) {
                    at = lift(at + 1) - 1;
                } else if (token.is("between")) {
                    int next = lift(at + 1);
                    at = (next > at + 1 && tokens.get(next).is("and") ? lift(next + 1) : next) - 1;
                } else if (token.is("in") && tokens.get(at + 1).is("(")) {
                    at = liftList(at + 2) - 1;
                }
            }
            return new Template(
                    text.append(source, copied, source.length()).toString(),
                    literals,
                    new TemplateMatcher(source, holes));
        }

        /** A clause ends with its parentheses. What follows FILTER (WHERE …) may have to match a key of GROUP BY. */
        private BitSet tokensThatChooseRows() {
            BitSet choosing = new BitSet();
            Deque<Boolean> enclosing = new ArrayDeque<>();
            boolean chooses = false;
            for (int at = 0; at < tokens.size(); at++) {
                Token token = tokens.get(at);
                if (token.is("(")) {
                    enclosing.push(chooses);
                } else if (token.is(")")) {
                    chooses = enclosing.pop();
                } else if (token.isAnyOf(OPENING_CLAUSES)) {
                    chooses = at > 0 && !tokens.get(at - 1).is("distinct");
                } else if (token.isAnyOf(CLOSING_CLAUSES)) {
                    chooses = false;
                }
                choosing.set(at, chooses);
            }
            return choosing;
        }

        private int liftList(int first) {
            int start = first;
            int end = lift(start);
            while (end > start && tokens.get(end).is(",")) {
                start = end + 1;
                end = lift(start);
            }
            return end;
        }

        /** Lifts the operand that starts at a token, if it is a lone literal. Returns the token after what it lifted. */
        private int lift(int start) {
            Token first = tokens.get(start);
            boolean negative = first.is("-");
            boolean prefixed = first.isAnyOf(TYPE_PREFIXES);
            int at = negative || prefixed ? start + 1 : start;
            Token token = tokens.get(at);
            Expression.Literal.Kind kind = kindOf(token);
            boolean isString = kind == Expression.Literal.Kind.STRING;
            if (kind == null || (isString ? negative : prefixed) || !endsOperand(at + 1, isString)) {
                return start;
            }
            literals.add(new Expression.Literal(kind, negative ? "-" + token.text() : token.text(), first.start()));
            text.append(source, copied, first.start()).append(" $").append(literals.size());
            text.append(prefixed ? "::" + first.text() + " " : " ");
            holes.add(token);
            copied = token.end();
            return at + 1;
        }

        /** An operator after a literal may make a constant of it, whose errors belong to planning. */
        private boolean endsOperand(int at, boolean isString) {
            Token next = tokens.get(at);
            if (next.is("::")) {
                return isString && !tokens.get(at + 1).is("interval");
            }
            return next.kind() != Token.Kind.OPERATOR && !next.is("[");
        }

        private static boolean endsColumn(Token token) {
            return Keywords.isIdentifier(token) && !token.is("between");
        }

        private static Expression.Literal.@Nullable Kind kindOf(Token token) {
            return switch (token.kind()) {
                case INTEGER -> Expression.Literal.Kind.INTEGER;
                case DECIMAL -> Expression.Literal.Kind.DECIMAL;
                case STRING -> Expression.Literal.Kind.STRING;
                case WORD, QUOTED_IDENTIFIER, PARAMETER, OPERATOR, PUNCTUATION, END -> null;
            };
        }
    }
}
