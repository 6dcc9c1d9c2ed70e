package io.skein.core.function.format;

import java.util.List;
import java.util.Locale;

/** Ways to spell a whole number. */
final class Numerals {
    static final int GREATEST_ROMAN = 3999;

    private static final String ROMAN_LETTERS = "IVXLCDM";

    /** For each digit, its letters as offsets from the letter for one. */
    private static final List<String> ROMAN_DIGITS =
            List.of("", "0", "00", "000", "01", "1", "10", "100", "1000", "02");

    private Numerals() {}

    static String roman(int number) {
        StringBuilder letters = new StringBuilder();
        for (int place = 3, unit = 1000; place >= 0; place--, unit /= 10) {
            int one = 2 * place;
            ROMAN_DIGITS
                    .get(number / unit % 10)
                    .chars()
                    .forEach(offset -> letters.append(ROMAN_LETTERS.charAt(one + offset - '0')));
        }
        return letters.toString();
    }

    /** The English ordinal's ending, in the case of the template's {@code th} or {@code TH}. */
    static String ordinalSuffix(long number, String spelling) {
        int lastTwo = (int) Math.abs(number % 100);
        int last = lastTwo / 10 == 1 || lastTwo % 10 > 3 ? 0 : lastTwo % 10;
        return inCaseOf(spelling, "thstndrd".substring(2 * last, 2 * last + 2));
    }

    /** The word in upper or lower case if the model is, and otherwise as it is. */
    static String inCaseOf(String model, String word) {
        if (Character.isLowerCase(model.charAt(0))) {
            return word.toLowerCase(Locale.ROOT);
        }
        return Character.isLowerCase(model.charAt(1)) ? word : word.toUpperCase(Locale.ROOT);
    }
}
