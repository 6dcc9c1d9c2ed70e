package io.skein.core.function.format;

import io.skein.core.type.value.Ascii;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A keyword or a character of a template for times.
 *
 * @param padded false after {@code FM}
 * @param ordinal {@code th} or {@code TH}, if that follows
 */
record TimeToken(
        TimeKeyword keyword,
        String spelling,
        boolean padded,
        @Nullable String ordinal) {
    private static final Map<String, TimeKeyword> BY_SPELLING = bySpelling();
    private static final Pattern KEYWORDS = Pattern.compile(BY_SPELLING.keySet().stream()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(Pattern::quote)
            .collect(Collectors.joining("|", "(FM|fm|TM|tm)?(", ")(TH|th)?|FM|fm")));

    static List<TimeToken> parse(String template) {
        List<TimeToken> tokens = new ArrayList<>();
        TemplateScanner.scan(
                template,
                KEYWORDS,
                found -> {
                    TimeKeyword keyword = BY_SPELLING.get(found.group(2));
                    if (keyword != null) {
                        boolean staysPadded = "tm".equalsIgnoreCase(found.group(1))
                                && keyword != TimeKeyword.MONTH_NAME
                                && keyword != TimeKeyword.DAY_NAME;
                        tokens.add(new TimeToken(
                                keyword, found.group(2), found.group(1) == null || staysPadded, found.group(3)));
                    }
                },
                (character, quoted) -> {
                    boolean separates = !quoted && isSeparator(character.charAt(0));
                    tokens.add(new TimeToken(
                            separates ? TimeKeyword.SEPARATOR : TimeKeyword.LITERAL, character, true, null));
                });
        return tokens;
    }

    static boolean isSeparator(int character) {
        return Ascii.isSpace(character)
                || (character > ' ' && character <= '~' && !Ascii.isLetter(character) && !Ascii.isDigit(character));
    }

    int digits() {
        return keyword.digits(spelling);
    }

    private static Map<String, TimeKeyword> bySpelling() {
        Map<String, TimeKeyword> keywords = new HashMap<>();
        for (TimeKeyword keyword : TimeKeyword.values()) {
            for (String spelling : keyword.spellings()) {
                keywords.put(spelling, keyword);
                keywords.put(Ascii.toLowerCase(spelling), keyword);
            }
        }
        return keywords;
    }
}
