package io.skein.planner.sql.parse;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.host.Complexity;
import io.skein.core.host.HeapShare;
import io.skein.planner.sql.parse.Token.Kind;
import java.util.ArrayList;
import java.util.List;

/** Splits SQL text into tokens by PostgreSQL's lexical rules. */
final class Lexer {
    private static final int MAX_IDENTIFIER_BYTES = 63;

    private static final String OPERATOR_CHARACTERS = "+-*/<>=~!@#%^&|`?";
    /** An operator may end in + or - only if it holds one of these, so that {@code a<-1} reads as {@code a < -1}. */
    private static final String NONSTANDARD_OPERATOR_CHARACTERS = "~!@#%^&|`?";

    private final Characters in;
    private final boolean placeholders;
    private int placeholdersInStatement;

    private Lexer(String text, boolean placeholders) {
        this.in = new Characters(text);
        this.placeholders = placeholders;
    }

    /** All tokens, ending in one of kind END. With {@code placeholders}, each {@code ?} is a parameter. */
    static List<Token> tokenize(String text, boolean placeholders) {
        Lexer lexer = new Lexer(text, placeholders);
        List<Token> tokens = new ArrayList<>();
        Token token;
        do {
            token = lexer.next();
            tokens.add(token);
            if (tokens.size() > HeapShare.TOKENS) {
                throw SqlState.PROGRAM_LIMIT_EXCEEDED.error(
                        "the text has more than %d words, numbers and signs", HeapShare.TOKENS);
            }
        } while (token.kind() != Kind.END);
        return tokens;
    }

    private Token next() {
        in.skipSpaceAndComments();
        int start = in.offset();
        if (in.atEnd()) {
            return token(Kind.END, "", start);
        }
        char first = in.peek();
        if (Characters.isDigit(first) || (first == '.' && Characters.isDigit(in.peek(1)))) {
            return NumberLiterals.read(in);
        }
        if (Characters.startsWord(first)) {
            return wordOrPrefixedLiteral(start);
        }
        return switch (first) {
            case '\'' -> token(Kind.STRING, QuotedText.string(in), start);
            case '"' -> token(Kind.QUOTED_IDENTIFIER, truncate(QuotedText.identifier(in)), start);
            case '$' ->
                Characters.isDigit(in.peek(1))
                        ? numberedParameter(start)
                        : token(Kind.STRING, QuotedText.dollarQuoted(in), start);
            default -> sign(start);
        };
    }

    private Token wordOrPrefixedLiteral(int start) {
        char prefix = Character.toLowerCase(in.peek());
        if (in.peek(1) == '\'' && "enbx".indexOf(prefix) >= 0) {
            if (prefix == 'b' || prefix == 'x') {
                if (prefix == 'x') {
                    throw SqlError.unsupported("a hexadecimal bit string literal")
                            .at(start);
                }
                // B'101' is short for varbit '101', so its string is the next token.
                in.skip(1);
                return token(Kind.WORD, "varbit", start);
            }
            in.skip(1);
            // N'text' is short for nchar 'text', so its string is the next token.
            return prefix == 'e'
                    ? token(Kind.STRING, QuotedText.escapeString(in), start)
                    : token(Kind.WORD, "nchar", start);
        }
        if (prefix == 'u' && in.peek(1) == '&' && (in.peek(2) == '\'' || in.peek(2) == '"')) {
            in.skip(2);
            return in.peek() == '\''
                    ? token(Kind.STRING, QuotedText.unicodeEscaped(in, QuotedText.string(in)), start)
                    : token(
                            Kind.QUOTED_IDENTIFIER,
                            truncate(QuotedText.unicodeEscaped(in, QuotedText.identifier(in))),
                            start);
        }
        in.skipWord();
        return token(Kind.WORD, truncate(foldCase(in.since(start))), start);
    }

    private Token numberedParameter(int start) {
        in.skip(1);
        long number = 0;
        while (Characters.isDigit(in.peek())) {
            number = Math.min(number * 10 + (in.next() - '0'), Integer.MAX_VALUE);
        }
        if (Characters.startsWord(in.peek())) {
            in.skipWord();
            throw in.error("trailing junk after parameter", start);
        }
        if (number < 1 || number > Complexity.MAX_PARAMETERS) {
            throw SqlState.UNDEFINED_PARAMETER
                    .error("there is no parameter %s", in.since(start))
                    .at(start);
        }
        return token(Kind.PARAMETER, Long.toString(number), start);
    }

    private Token sign(int start) {
        if (atPlaceholder()) {
            if (placeholdersInStatement == Complexity.MAX_PARAMETERS) {
                throw SqlState.TOO_MANY_ARGUMENTS
                        .error("a statement can have at most %d parameters", Complexity.MAX_PARAMETERS)
                        .at(start);
            }
            in.skip(1);
            return token(Kind.PARAMETER, Integer.toString(++placeholdersInStatement), start);
        }
        if (OPERATOR_CHARACTERS.indexOf(in.peek()) >= 0) {
            return operator(start);
        }
        if (in.accept("::") || in.accept(":=")) {
            return token(Kind.PUNCTUATION, in.since(start), start);
        }
        String text = switch (in.next()) {
            case '(' -> "(";
            case ')' -> ")";
            case ',' -> ",";
            case ';' -> {
                placeholdersInStatement = 0;
                yield ";";
            }
            default -> in.since(start);
        };
        return token(Kind.PUNCTUATION, text, start);
    }

    private Token operator(int start) {
        StringBuilder symbol = new StringBuilder();
        boolean standard = true;
        while (OPERATOR_CHARACTERS.indexOf(in.peek()) >= 0 && !in.atComment() && !atPlaceholder()) {
            char next = in.next();
            if (next == '?') {
                in.accept("?");
            }
            standard &= NONSTANDARD_OPERATOR_CHARACTERS.indexOf(next) < 0;
            symbol.append(next);
            if (symbol.length() > MAX_IDENTIFIER_BYTES) {
                throw in.error("operator too long", start);
            }
        }
        while (standard && symbol.length() > 1 && "+-".indexOf(symbol.charAt(symbol.length() - 1)) >= 0) {
            symbol.setLength(symbol.length() - 1);
            in.skip(-1);
        }
        String text = symbol.toString();
        return token(text.equals("=>") ? Kind.PUNCTUATION : Kind.OPERATOR, text.equals("!=") ? "<>" : text, start);
    }

    private boolean atPlaceholder() {
        return placeholders && in.peek() == '?' && in.peek(1) != '?';
    }

    private Token token(Kind kind, String text, int start) {
        return new Token(kind, text, start, in.offset());
    }

    /** PostgreSQL folds only the ASCII letters of a name in UTF-8. */
    private static String foldCase(String word) {
        char[] letters = word.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            if (letters[i] >= 'A' && letters[i] <= 'Z') {
                letters[i] = Character.toLowerCase(letters[i]);
            }
        }
        return new String(letters);
    }

    private static String truncate(String name) {
        int bytes = 0;
        for (int i = 0; i < name.length(); ) {
            int codePoint = name.codePointAt(i);
            bytes += codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
            if (bytes > MAX_IDENTIFIER_BYTES) {
                return name.substring(0, i);
            }
            i += Character.charCount(codePoint);
        }
        return name;
    }
}
