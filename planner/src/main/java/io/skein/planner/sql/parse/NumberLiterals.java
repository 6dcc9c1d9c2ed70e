package io.skein.planner.sql.parse;

import io.skein.planner.sql.parse.Token.Kind;
import java.math.BigInteger;

/** Reads numeric constants: decimal, {@code 0x}, {@code 0o} and {@code 0b}, with underscores between digits. */
final class NumberLiterals {
    private NumberLiterals() {}

    static Token read(Characters in) {
        int start = in.offset();
        int radix = in.peek() == '0' ? radixOf(in.peek(1)) : 10;
        Token token = radix == 10 ? decimal(in) : prefixed(in, radix);
        if (Characters.startsWord(in.peek())) {
            in.skipWord();
            throw in.error("trailing junk after numeric literal", start);
        }
        return token;
    }

    private static int radixOf(char prefix) {
        return switch (prefix) {
            case 'x', 'X' -> 16;
            case 'o', 'O' -> 8;
            case 'b', 'B' -> 2;
            default -> 10;
        };
    }

    private static Token decimal(Characters in) {
        int start = in.offset();
        skipDigits(in, 10);
        int integerEnd = in.offset();
        if (in.peek() == '.') {
            in.skip(1);
            skipDigits(in, 10);
        }
        if (in.peek() == 'e' || in.peek() == 'E') {
            int firstDigit = in.peek(1) == '+' || in.peek(1) == '-' ? 2 : 1;
            if (Characters.isDigit(in.peek(firstDigit))) {
                in.skip(firstDigit);
                skipDigits(in, 10);
            }
        }
        Kind kind = in.offset() == integerEnd ? Kind.INTEGER : Kind.DECIMAL;
        return new Token(kind, in.since(start).replace("_", ""), start, in.offset());
    }

    private static Token prefixed(Characters in, int radix) {
        int start = in.offset();
        in.skip(2);
        in.accept("_");
        int firstDigit = in.offset();
        skipDigits(in, radix);
        if (in.offset() == firstDigit) {
            throw in.error("invalid integer", start);
        }
        BigInteger value = new BigInteger(in.since(firstDigit).replace("_", ""), radix);
        return new Token(Kind.INTEGER, value.toString(), start, in.offset());
    }

    private static void skipDigits(Characters in, int radix) {
        while (Characters.isDigit(in.peek(), radix)) {
            in.skip(in.peek(1) == '_' && Characters.isDigit(in.peek(2), radix) ? 2 : 1);
        }
    }
}
