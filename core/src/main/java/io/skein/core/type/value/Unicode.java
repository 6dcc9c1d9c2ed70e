package io.skein.core.type.value;

/**
 * Classes and cases of characters as PostgreSQL's builtin {@code C.UTF-8} locale has them. A case maps one character
 * to one, whatever stands around it, and only 0 to 9 are digits. The JDK answers, and {@link UnicodeAdditions}
 * supplies what it is too old to know.
 */
public final class Unicode {
    /** No character beyond this one has a case. */
    public static final int LAST_CASED = 0x1FFFF;

    private static final int PUNCTUATION_AND_SYMBOLS = (1 << Character.CONNECTOR_PUNCTUATION)
            | (1 << Character.DASH_PUNCTUATION)
            | (1 << Character.START_PUNCTUATION)
            | (1 << Character.END_PUNCTUATION)
            | (1 << Character.INITIAL_QUOTE_PUNCTUATION)
            | (1 << Character.FINAL_QUOTE_PUNCTUATION)
            | (1 << Character.OTHER_PUNCTUATION)
            | (1 << Character.MATH_SYMBOL)
            | (1 << Character.CURRENCY_SYMBOL)
            | (1 << Character.MODIFIER_SYMBOL)
            | (1 << Character.OTHER_SYMBOL);
    private static final int NEXT_LINE = 0x85;
    private static final int DOTTED_CAPITAL_I = 0x130;
    private static final int DOTLESS_SMALL_I = 0x131;

    private Unicode() {}

    public static int toLowerCase(int character) {
        int lower = Character.toLowerCase(character);
        return lower == character ? UnicodeAdditions.toLowerCase(character) : lower;
    }

    public static int toUpperCase(int character) {
        int upper = Character.toUpperCase(character);
        return upper == character ? UnicodeAdditions.toUpperCase(character) : upper;
    }

    public static boolean isLowerCase(int character) {
        return Character.isLowerCase(character) || UnicodeAdditions.LOWER_CASE.get(character);
    }

    public static boolean isUpperCase(int character) {
        return Character.isUpperCase(character) || UnicodeAdditions.UPPER_CASE.get(character);
    }

    public static boolean isAlphabetic(int character) {
        return Character.isAlphabetic(character) || UnicodeAdditions.ALPHABETIC.get(character);
    }

    public static boolean isAlphanumeric(int character) {
        return Ascii.isDigit(character) || isAlphabetic(character);
    }

    public static boolean isSpace(int character) {
        return Ascii.isSpace(character) || character == NEXT_LINE || Character.isSpaceChar(character);
    }

    public static boolean isPunctuation(int character) {
        boolean knownToJdk = ((PUNCTUATION_AND_SYMBOLS >> Character.getType(character)) & 1) != 0;
        return knownToJdk ? !isAlphabetic(character) : UnicodeAdditions.PUNCTUATION_AND_SYMBOLS.get(character);
    }

    /** Whether the character leaves a mark. */
    public static boolean isGraphic(int character) {
        return Character.isDefined(character)
                ? !Character.isISOControl(character) && !isSpace(character)
                : isAlphabetic(character) || isPunctuation(character) || UnicodeAdditions.OTHER_GRAPHIC.get(character);
    }

    public static boolean isPrintable(int character) {
        return isGraphic(character) || Character.getType(character) == Character.SPACE_SEPARATOR;
    }

    /** Unicode's simple case folding, which the JDK lacks. It is the lower case of the upper case, with few exceptions. */
    public static int fold(int character) {
        return switch (character) {
            case DOTTED_CAPITAL_I, DOTLESS_SMALL_I -> character;
            // Two Greek letters and a ligature have no other case, but fold to another code for the same letters.
            case 0x1FD3 -> 0x390;
            case 0x1FE3 -> 0x3B0;
            case 0xFB05 -> 0xFB06;
            default -> {
                int upper = toUpperCase(character);
                boolean cherokee = upper >= 0x13A0 && upper <= 0x13F5;
                yield cherokee ? upper : toLowerCase(upper);
            }
        };
    }
}
