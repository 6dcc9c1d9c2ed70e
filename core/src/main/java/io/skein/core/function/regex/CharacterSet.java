package io.skein.core.function.regex;

import io.skein.core.type.value.Ascii;
import io.skein.core.type.value.Unicode;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A set of characters, built up while a pattern is parsed. */
final class CharacterSet {
    private static final int ASCII = 128;

    private final boolean ignoresCase;
    private final boolean asciiOnly;
    private final boolean[] ascii = new boolean[ASCII];

    /** Pairs of a first and a last character, for what lies beyond ASCII. */
    private int[] ranges = {};

    private IntPredicate[] classes = {};
    private boolean inverted;

    CharacterSet(Flags flags) {
        this.ignoresCase = flags.ignoresCase;
        this.asciiOnly = flags.asciiOnly;
    }

    /** False for -1, which stands for an end of the text. */
    static boolean isWord(int character) {
        return character == '_' || (character >= 0 && Unicode.isAlphanumeric(character));
    }

    boolean contains(int character) {
        return (character < ASCII ? ascii[character] : holdsBeyondAscii(character)) != inverted;
    }

    /** The one character of the set, or -1 if it may have others. */
    int onlyMember() {
        if (inverted || classes.length > 0) {
            return -1;
        }
        int[] members = IntStream.range(0, ASCII).filter(each -> ascii[each]).toArray();
        if (ranges.length == 0) {
            return members.length == 1 ? members[0] : -1;
        }
        return members.length == 0
                        && ranges.length == 2
                        && ranges[0] == ranges[1]
                        && ranges[0] <= Character.MAX_CODE_POINT
                ? ranges[0]
                : -1;
    }

    /** Where case is ignored, a character stands for its lower and its upper case. A title case is neither. */
    CharacterSet add(int character) {
        if (ignoresCase) {
            addCases(character);
        } else {
            include(character, character);
        }
        return this;
    }

    void addRange(int first, int last) {
        include(first, last);
        for (int character = first; ignoresCase && character <= Math.min(last, Unicode.LAST_CASED); character++) {
            addCases(character);
        }
    }

    /** Adds a POSIX class, such as {@code alpha}, or else every character that is not in it. */
    void addClass(String name, boolean complement) {
        IntPredicate named = asciiOnly ? posixClass(name).and(c -> c < ASCII) : posixClass(name);
        IntPredicate members = complement ? named.negate() : named;
        for (int character = 0; character < ASCII; character++) {
            ascii[character] |= members.test(character);
        }
        classes = Arrays.copyOf(classes, classes.length + 1);
        classes[classes.length - 1] = members;
    }

    /** Becomes its complement; nothing may be added afterwards. */
    CharacterSet invert() {
        inverted = true;
        return this;
    }

    private IntPredicate posixClass(String name) {
        return switch (name) {
            case "alnum" -> Unicode::isAlphanumeric;
            case "alpha" -> Unicode::isAlphabetic;
            case "ascii" -> c -> c < ASCII;
            case "blank" -> c -> c == ' ' || c == '\t';
            case "cntrl" -> Character::isISOControl;
            case "digit" -> Ascii::isDigit;
            case "graph" -> Unicode::isGraphic;
            case "lower" -> ignoresCase ? Unicode::isAlphabetic : Unicode::isLowerCase;
            case "print" -> Unicode::isPrintable;
            case "punct" -> Unicode::isPunctuation;
            case "space" -> Unicode::isSpace;
            case "upper" -> ignoresCase ? Unicode::isAlphabetic : Unicode::isUpperCase;
            case "word" -> CharacterSet::isWord;
            case "xdigit" -> c -> Ascii.hexValue(c) >= 0;
            default -> throw PatternCursor.invalid("invalid character class");
        };
    }

    private boolean holdsBeyondAscii(int character) {
        for (IntPredicate members : classes) {
            if (members.test(character)) {
                return true;
            }
        }
        for (int i = 0; i < ranges.length; i += 2) {
            if (character >= ranges[i] && character <= ranges[i + 1]) {
                return true;
            }
        }
        return false;
    }

    private void addCases(int character) {
        boolean cased = character < ASCII || !asciiOnly;
        includeIfMissing(cased ? Unicode.toLowerCase(character) : character);
        includeIfMissing(cased ? Unicode.toUpperCase(character) : character);
    }

    private void includeIfMissing(int character) {
        if (!contains(character)) {
            include(character, character);
        }
    }

    private void include(int first, int last) {
        Arrays.fill(ascii, Math.min(first, ASCII), Math.min(last + 1, ASCII), true);
        if (last < ASCII) {
            return;
        }
        boolean continuesLastRange = ranges.length > 0 && ranges[ranges.length - 1] == first - 1;
        if (!continuesLastRange) {
            ranges = Arrays.copyOf(ranges, ranges.length + 2);
            ranges[ranges.length - 2] = first;
        }
        ranges[ranges.length - 1] = last;
    }
}
