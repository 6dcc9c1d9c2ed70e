package io.skein.planner.sql.parse;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.host.Complexity;
import io.skein.core.host.DeepStack;
import io.skein.planner.sql.parse.Token.Kind;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Sourced;
import io.skein.planner.sql.syntax.WrittenName;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The cursor that the grammar's rules share, with the small steps that all of them are made of. */
final class Tokens {
    private final String text;
    private final List<Token> tokens;
    /** For each opening parenthesis, the index of its partner, or of the END token if it has none. */
    private final int[] partners;

    private final List<Span> columnReferences = new ArrayList<>();

    private int index;
    private Complexity complexity = new Complexity();
    private int highestParameter;

    /** Where the one SELECT starts that may have INTO, and the table that it has named. */
    private int firstSelect = -1;

    private @Nullable WrittenName into;
    private Openings openings = new Openings(0, 0, false);

    /** A run of opening parentheses, of which all or none begin a query. */
    private record Openings(int from, int to, boolean beginQueries) {}

    /** A stretch of the text, and the name that it stands for. */
    record Span(String name, int start, int end) {}

    Tokens(String text, boolean placeholders) {
        this.text = text;
        this.tokens = Lexer.tokenize(text, placeholders);
        this.partners = pairParentheses(tokens);
    }

    private static int[] pairParentheses(List<Token> tokens) {
        int[] partners = new int[tokens.size()];
        int[] open = new int[tokens.size()];
        int count = 0;
        for (int i = 0; i < partners.length; i++) {
            Token token = tokens.get(i);
            if (token.is("(")) {

                partners[i] = partners.length - 1;
                open[count++] = i;
            } else if (token.is(")") && count > 0) {
                partners[open[--count]] = i;
            }
        }
        return partners;
    }

    Token peek() {
        return tokens.get(index);
    }

    Token peek(int ahead) {
        return tokens.get(Math.min(index + ahead, tokens.size() - 1));
    }

    /** Whether the next parenthesis begins a query, if that is known. Looking anew from each of a run would be quadratic. */
    @Nullable
    Boolean knownOpening() {
        return (index >= openings.from && index < openings.to) ? Boolean.valueOf(openings.beginQueries) : null;
    }

    /** Keeps the answer for the next so many tokens, and returns it. */
    boolean noteOpenings(int count, boolean beginQueries) {
        openings = new Openings(index, index + count, beginQueries);
        return beginQueries;
    }

    /** The distance to the token after the parenthesized stretch that opens at the given distance. */
    int pastParentheses(int ahead) {
        return partners[index + ahead] + 1 - index;
    }

    int position() {
        return peek().start();
    }

    Token next() {
        Token token = peek();
        if (token.kind() == Kind.END) {
            throw syntaxError();
        }
        index++;
        return token;
    }

    boolean atEndOfStatement() {
        return at(Kind.END) || at(";");
    }

    boolean at(Kind kind) {
        return peek().kind() == kind;
    }

    boolean at(String syntax) {
        return peek().is(syntax);
    }

    boolean at(String... phrase) {
        for (int i = 0; i < phrase.length; i++) {
            if (!peek(i).is(phrase[i])) {
                return false;
            }
        }
        return true;
    }

    boolean accept(String syntax) {
        boolean found = at(syntax);
        if (found) {
            index++;
        }
        return found;
    }

    /** Takes the whole phrase or nothing. */
    boolean accept(String... phrase) {
        boolean found = at(phrase);
        if (found) {
            index += phrase.length;
        }
        return found;
    }

    boolean acceptEither(String first, String second) {
        return accept(first) || accept(second);
    }

    void expect(String... phrase) {
        for (String syntax : phrase) {
            if (!accept(syntax)) {
                throw syntaxError();
            }
        }
    }

    String expect(Kind kind) {
        return nextIf(at(kind)).text();
    }

    /** Takes the constant whose name, read as lower-case words, comes next. */
    <E extends Enum<E>> @Nullable E acceptOneOf(E[] constants) {
        for (E constant : constants) {
            if (accept(constant.name().toLowerCase(Locale.ROOT).split("_"))) {
                return constant;
            }
        }
        return null;
    }

    <E extends Enum<E>> E expectOneOf(E[] constants) {
        E constant = acceptOneOf(constants);
        if (constant == null) {
            throw syntaxError();
        }
        return constant;
    }

    Identifier identifier() {
        Token token = nextIf(Keywords.isIdentifier(peek()));
        return new Identifier(token.text(), token.start());
    }

    /** A name in a place where even a reserved word is one: after AS, or after a dot. */
    String label() {
        return nextIf(peek().isName()).text();
    }

    WrittenName qualifiedName() {
        Identifier first = identifier();
        if (!accept(".")) {
            return new WrittenName(null, first.name(), first.position());
        }
        WrittenName name = new WrittenName(first.name(), label(), first.position());
        refuse("a cross-database reference", ".");
        return name;
    }

    int integer() {
        BigInteger value = at(Kind.INTEGER) ? new BigInteger(peek().text()) : null;
        if (value == null || value.bitLength() >= Integer.SIZE) {
            throw syntaxError();
        }
        index++;
        return value.intValue();
    }

    /** A number with an optional sign, as text. */
    String signedNumber() {
        String sign = !accept("+") && accept("-") ? "-" : "";
        return sign + nextIf(at(Kind.INTEGER) || at(Kind.DECIMAL)).text();
    }

    int parameter() {
        int number = Integer.parseInt(expect(Kind.PARAMETER));
        highestParameter = Math.max(highestParameter, number);
        return number;
    }

    /** The highest parameter number since the last call. */
    int takeParameterCount() {
        int count = highestParameter;
        highestParameter = 0;
        return count;
    }

    /** Reads a query whose first SELECT may have INTO, and which starts at the cursor. Returns the table that it names, if any. */
    @Nullable
    WrittenName permittingInto(Runnable rule) {
        firstSelect = index;
        into = null;
        rule.run();
        firstSelect = -1;
        return into;
    }

    /** Reads the INTO of a SELECT. */
    void noteInto(Function<Tokens, WrittenName> rule) {
        int at = firstSelect;
        boolean first = at >= 0 && into == null;
        for (; first && at < index; at = tokens.get(at).is("(") ? partners[at] + 1 : at + 1) {
            first = !tokens.get(at).is("union")
                    && !tokens.get(at).is("intersect")
                    && !tokens.get(at).is("except");
        }
        if (!first || at != index) {
            throw SqlState.SYNTAX_ERROR
                    .error("SELECT ... INTO is not allowed here")
                    .at(position());
        }
        into = rule.apply(this);
    }

    /** Whether a rule would succeed here. The cursor stays where it is. */
    boolean matches(Predicate<Tokens> rule) {
        int start = index;
        try {
            return rule.test(this);
        } catch (SqlError mismatch) {
            return false;
        } finally {
            index = start;
        }
    }

    /** Passes over the rest of the statement. */
    void skipStatement() {
        while (!atEndOfStatement()) {
            index++;
        }
    }

    /** Notes that the tokens from the given position up to the cursor refer to a column. */
    void noteColumnReference(String column, int start) {
        columnReferences.add(new Span(column, start, tokens.get(index - 1).end()));
    }

    List<Span> columnReferences() {
        return columnReferences;
    }

    /** One or more items with commas between them. */
    <T> List<T> list(Function<Tokens, T> rule) {
        List<T> items = new ArrayList<>();
        do {
            items.add(rule.apply(this));
        } while (accept(","));
        return List.copyOf(items);
    }

    <T> T parenthesized(Function<Tokens, T> rule) {
        expect("(");
        T node = rule.apply(this);
        expect(")");
        return node;
    }

    <T> List<T> parenthesizedList(Function<Tokens, T> rule) {
        expect("(");
        List<T> items = list(rule);
        expect(")");
        return items;
    }

    /** Names in parentheses, or none if no parenthesis comes next. */
    List<Identifier> optionalColumns() {
        return at("(") ? parenthesizedList(Tokens::identifier) : List.of();
    }

    <T> Sourced<T> sourced(Function<Tokens, T> rule) {
        int start = position();
        T node = rule.apply(this);
        return new Sourced<>(node, text.substring(start, tokens.get(index - 1).end()), start);
    }

    /** Goes one level down the tree, and returns the level to {@link #ascendTo} afterwards. */
    int descend() {
        try {
            return complexity.descend();
        } catch (SqlError tooDeep) {
            throw tooDeep.at(position());
        }
    }

    void ascendTo(int level) {
        complexity.ascendTo(level);
    }

    /** Applies a rule from the cursor on, with the stack that it turns out to need. */
    <T> T measured(Function<Tokens, T> rule) {
        int start = index;
        int references = columnReferences.size();
        return DeepStack.whenRequired(() -> {
            index = start;
            columnReferences.subList(references, columnReferences.size()).clear();
            complexity = new Complexity();
            return rule.apply(this);
        });
    }

    /** Fails with 0A000 if the phrase comes next. */
    void refuse(String feature, String... phrase) {
        if (at(phrase)) {
            throw unsupported(feature);
        }
    }

    SqlError unsupported(String feature) {
        return SqlError.unsupported(feature).at(position());
    }

    SqlError syntaxError() {
        Token token = peek();
        return token.kind() == Kind.END
                ? SqlState.SYNTAX_ERROR.error("syntax error at end of input").at(token.start())
                : Characters.errorNear("syntax error", text.substring(token.start(), token.end()), token.start());
    }

    private Token nextIf(boolean acceptable) {
        if (!acceptable) {
            throw syntaxError();
        }
        return next();
    }
}
