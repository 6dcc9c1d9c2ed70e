package io.skein.core.function.regex;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.value.Ascii;

/** Reads a pattern's characters, its escapes for single ones, and its bracket expressions. */
final class PatternCursor {
    private final String pattern;
    private int at;

    PatternCursor(String pattern) {
        this.pattern = pattern;
    }

    static SqlError invalid(String reason) {
        return SqlState.INVALID_REGULAR_EXPRESSION.error("invalid regular expression: %s", reason);
    }

    /** The character so far ahead, or -1 beyond the end. Only the next may lie outside the basic plane. */
    int peek(int ahead) {
        return at + ahead < pattern.length() ? pattern.codePointAt(at + ahead) : -1;
    }

    boolean atEnd() {
        return at == pattern.length();
    }

    int next() {
        if (atEnd()) {
            throw invalid("it ends too soon");
        }
        int character = pattern.codePointAt(at);
        at += Character.charCount(character);
        return character;
    }

    boolean accept(String text) {
        boolean found = pattern.startsWith(text, at);
        at += found ? text.length() : 0;
        return found;
    }

    /** Reads up to the terminator, and passes that. */
    String until(String terminator) {
        int end = pattern.indexOf(terminator, at);
        if (end < 0) {
            throw invalid("\"" + terminator + "\" is missing");
        }
        String text = pattern.substring(at, end);
        at = end + terminator.length();
        return text;
    }

    /** Reads a number with a count of digits between these limits. */
    int number(int radix, int leastDigits, int mostDigits) {
        long value = 0;
        int digits = 0;
        for (; digits < mostDigits && Ascii.hexValue(peek(0)) >= 0 && Ascii.hexValue(peek(0)) < radix; digits++) {
            value = value * radix + Ascii.hexValue(next());
        }
        if (digits < leastDigits || value >= Integer.MAX_VALUE) {
            throw invalid("invalid number");
        }
        return (int) value;
    }

    /** After a backslash, adds the class that a letter such as {@code d} names, if one comes next. */
    boolean acceptClass(CharacterSet set) {
        int letter = peek(0);
        String name = switch (Ascii.toLowerCase(letter)) {
            case 'd' -> "digit";
            case 's' -> "space";
            case 'w' -> "word";
            default -> null;
        };
        if (name != null) {
            set.addClass(name, next() != Ascii.toLowerCase(letter));
        }
        return name != null;
    }

    /** After a backslash, reads the character that is meant. */
    int escapedCharacter() {
        if (peek(0) >= '0' && peek(0) <= '7') {
            // An octal escape fits in a byte, so it has three digits only if the first is small.
            return number(8, peek(0) == '0' ? 1 : 2, peek(0) <= '3' ? 3 : 2);
        }
        int letter = next();
        int control = "abBefnrtv".indexOf(letter);
        if (control >= 0) {
            return "\007\b\\\033\f\n\r\t\013".charAt(control);
        }
        return switch (letter) {
            case 'c' -> next() & 0x1F;
            case 'u' -> number(16, 4, 4);
            case 'U' -> number(16, 8, 8);
            case 'x' -> number(16, 1, 8);
            default -> {
                if (Ascii.isLetter(letter) || Ascii.isDigit(letter)) {
                    throw invalid("invalid escape \\" + (char) letter);
                }
                yield letter;
            }
        };
    }

    /** Adds the members of a bracket expression, and reads its end. A bracket that comes first is a member. */
    CharacterSet members(CharacterSet set) {
        do {
            if (accept("[:")) {
                set.addClass(until(":]"), false);
            } else if (peek(0) == '\\' && "dswDSW".indexOf(peek(1)) >= 0) {
                next();
                acceptClass(set);
            } else {
                addRange(set);
            }
            if (peek(0) == '-' && peek(1) != ']') {
                throw invalid("invalid character range");
            }
        } while (!accept("]"));
        return set;
    }

    private void addRange(CharacterSet set) {
        int first = member();
        if (peek(1) == ']' || !accept("-")) {
            set.add(first);
            return;
        }
        int last = member();
        if (last < first) {
            throw invalid("invalid character range");
        }
        set.addRange(first, last);
    }

    private int member() {
        String named = accept("[.") ? until(".]") : accept("[=") ? until("=]") : null;
        if (named == null) {
            return accept("\\") ? escapedCharacter() : next();
        }
        return named.codePointCount(0, named.length()) == 1 ? named.codePointAt(0) : CharacterNames.find(named);
    }
}
