package io.skein.core.function.regex;

import io.skein.core.value.Ascii;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A set of characters, built up while a pattern is parsed. Classes and cases are those of the C collation. */
final class CharacterSet {
    private static final int ASCII = 128;

    private final boolean[] ascii = new boolean[ASCII];

    /** Pairs of a first and a last character, for what lies beyond ASCII. */
    private int[] ranges = {};

    private boolean inverted;

    static boolean isWord(int character) {
        return Ascii.isLetter(character) || Ascii.isDigit(character) || character == '_';
    }

    /** The test of a POSIX class, such as {@code alpha}; null if there is no such class. */
    static @Nullable IntPredicate posixClass(String name) {
        return switch (name) {
            case "alnum" -> c -> Ascii.isLetter(c) || Ascii.isDigit(c);
            case "alpha" -> Ascii::isLetter;
            case "ascii" -> c -> true;
            case "blank" -> c -> c == ' ' || c == '\t';
            case "cntrl" -> Character::isISOControl;
            case "digit" -> Ascii::isDigit;
            case "graph" -> c -> c > ' ' && c <= '~';
            case "lower" -> Character::isLowerCase;
            case "print" -> c -> c >= ' ' && c <= '~';
            case "punct" -> c -> c > ' ' && c <= '~' && !Character.isLetterOrDigit(c);
            case "space" -> Ascii::isSpace;
            case "upper" -> Character::isUpperCase;
            case "word" -> CharacterSet::isWord;
            case "xdigit" -> c -> Ascii.hexValue(c) >= 0;
            default -> null;
        };
    }

    boolean contains(int character) {
        if (character < ASCII) {
            return ascii[character] != inverted;
        }
        for (int i = 0; i < ranges.length; i += 2) {
            if (character >= ranges[i] && character <= ranges[i + 1]) {
                return !inverted;
            }
        }
        return inverted;
    }

    CharacterSet add(int first, int last) {
        Arrays.fill(ascii, Math.min(first, ASCII), Math.min(last + 1, ASCII), true);
        if (last >= ASCII) {
            ranges = Arrays.copyOf(ranges, ranges.length + 2);
            ranges[ranges.length - 2] = first;
            ranges[ranges.length - 1] = last;
        }
        return this;
    }

    /** Adds a class of ASCII characters, or else every character that is not in it. */
    CharacterSet addClass(IntPredicate members, boolean complement) {
        for (int character = 0; character < ASCII; character++) {
            ascii[character] |= members.test(character) != complement;
        }
        return complement ? add(ASCII, Character.MAX_CODE_POINT) : this;
    }

    /** Adds the other case of each letter. */
    CharacterSet foldCase() {
        return addClass(letter -> ascii[Ascii.toLowerCase(letter)] || ascii[Ascii.toUpperCase(letter)], false);
    }

    /** Becomes its complement; nothing may be added afterwards. */
    CharacterSet invert() {
        inverted = true;
        return this;
    }
}
