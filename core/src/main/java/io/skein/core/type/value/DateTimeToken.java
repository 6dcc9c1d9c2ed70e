package io.skein.core.type.value;

import io.skein.core.type.TypeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One piece of the text of a date, a time or an interval, in lower case. Its shape hints at what it means. */
record DateTimeToken(Shape shape, String text) {
    private static final int MAX_TOKENS = 25;
    private static final Pattern NEXT = Pattern.compile("""
            (?<TIME>\\d++:[\\d:.]*+)
            | (?<COMPOUND>\\d++(?:
                  -(?:\\d++(?:-[-\\d]*+)? | [-a-z\\d]*+)
                | /(?:\\d++(?:/[/\\d]*+)? | [/a-z\\d]*+)
                | \\.(?:\\d++\\.[.\\d]*+ | (?!\\d)[.a-z\\d]*+)))
            | (?<NUMBER>\\d++(?:\\.\\d++)? | \\.\\d*+)
            | (?<SIGNED>[-+]\\s*+\\d[-\\d:.]*+)
            | (?<WORD>(?:[-+]\\s*+)?[a-z]++)
            | [\\s\\p{Punct}&&[^-+.]]++
            """, Pattern.COMMENTS);
    private static final Pattern REST_OF_NAME = Pattern.compile("[-+/.\\d][-+/_.:a-z\\d]*+");

    /** In the order of the pattern's groups. */
    enum Shape {
        /** Digits with a colon. */
        TIME,
        /** Parts joined by other marks: a date, a zone's name, or a time without colons and its offset. */
        COMPOUND,
        NUMBER,
        /** A sign and then digits, which may have colons. */
        SIGNED,
        WORD
    }

    /**
     * Splits the text, and drops spaces and stray punctuation.
     *
     * @param isKeyword tells the words that end before a digit or a plus sign, as {@code t} and {@code jan} do
     */
    static List<DateTimeToken> split(String text, TypeKind kind, Predicate<String> isKeyword) {
        String lower = Ascii.toLowerCase(text);
        List<DateTimeToken> tokens = new ArrayList<>();
        Matcher next = NEXT.matcher(lower);
        Matcher rest = REST_OF_NAME.matcher(lower);
        int at = 0;
        while (at < lower.length()) {
            if (!next.region(at, lower.length()).lookingAt() || tokens.size() > MAX_TOKENS) {
                throw BadInput.syntax(kind, text);
            }
            String found = next.group();
            at = next.end();
            if (Ascii.isLetter(found.charAt(0))
                    && rest.region(at, lower.length()).lookingAt()
                    && ("-/.".indexOf(lower.charAt(at)) >= 0 || !isKeyword.test(found))) {
                tokens.add(new DateTimeToken(Shape.COMPOUND, found + rest.group()));
                at = rest.end();
            } else {
                addMatch(next, tokens);
            }
        }
        return tokens;
    }

    private static void addMatch(Matcher match, List<DateTimeToken> tokens) {
        for (Shape shape : Shape.values()) {
            if (match.start(shape.ordinal() + 1) >= 0) {
                String text = match.group();
                // Spaces may follow a sign.
                boolean spaced = text.length() > 1 && Ascii.isSpace(text.charAt(1));
                tokens.add(new DateTimeToken(shape, spaced ? text.charAt(0) + Ascii.strip(text.substring(1)) : text));
                return;
            }
        }
    }
}
