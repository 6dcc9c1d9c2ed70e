package io.skein.core.function.format;

import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a template into keywords and other characters, which quotes protect from being read as keywords. */
final class TemplateScanner {
    private TemplateScanner() {}

    /** Takes a character that is no keyword. */
    interface Literals {
        void accept(String character, boolean quoted);
    }

    static void scan(String template, Pattern keywords, Consumer<Matcher> onKeyword, Literals literals) {
        Matcher keyword = keywords.matcher(template);
        boolean quoted = false;
        int at = 0;
        while (at < template.length()) {
            if (template.charAt(at) == '"') {
                quoted = !quoted;
                at++;
            } else if (!quoted && keyword.region(at, template.length()).lookingAt()) {
                onKeyword.accept(keyword);
                at = keyword.end();
            } else {
                boolean escapes = template.charAt(at) == '\\'
                        && at + 1 < template.length()
                        && (quoted || template.charAt(at + 1) == '"');
                int start = escapes ? at + 1 : at;
                at = template.offsetByCodePoints(start, 1);
                literals.accept(template.substring(start, at), quoted);
            }
        }
    }
}
