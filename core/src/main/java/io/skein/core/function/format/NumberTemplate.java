package io.skein.core.function.format;

import io.skein.core.error.SqlState;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** A template for numbers. Its <em>places</em> are its digits and its point, in order. */
final class NumberTemplate {
    private static final Pattern KEYWORDS =
            Pattern.compile("[90.,]|EEEE|FM|MI|PL|PR|RN|SG|SP|TH|[BCDGLSV]|eeee|fm|mi|pl|pr|rn|sg|sp|th|[bcdglsv]");

    private final List<Token> tokens = new ArrayList<>();
    private final Set<String> keywords = new HashSet<>();
    private final StringBuilder places = new StringBuilder();
    private int shift;
    private int placesBeforeSign;
    private int firstZero = -1;
    private int digitsToLastZero;

    /** A keyword in upper case, with D and G as their symbols; for any other character, the keyword is empty. */
    record Token(String keyword, String spelling) {
        boolean isPlace() {
            return keyword.equals("9") || keyword.equals("0") || keyword.equals(".");
        }
    }

    NumberTemplate(String template) {
        TemplateScanner.scan(
                template,
                KEYWORDS,
                found -> add(found.group()),
                (character, quoted) -> tokens.add(new Token("", character)));
        boolean anchoredSign = has("S") || has("PR");
        boolean placedSign = has("MI") || has("PL") || has("SG");
        if ((has("S") && has("PR"))
                || (anchoredSign && placedSign)
                || (has("V") && has("."))
                || (has("RN") && (anchoredSign || placedSign || has("V") || has(".") || has("0") || has("B")))
                || (has("EEEE") && (has("B") || anchoredSign || placedSign || has("FM") || has("V") || has("RN")))) {
            throw SqlState.SYNTAX_ERROR.error("the number format \"%s\" has parts that exclude each other", template);
        }
    }

    List<Token> tokens() {
        return tokens;
    }

    boolean has(String keyword) {
        return keywords.contains(keyword);
    }

    /** The place from which a number is padded with zeros, or -1. */
    int firstZero() {
        return firstZero;
    }

    /** The digits up to the last that is always shown. */
    int digitsToLastZero() {
        return digitsToLastZero;
    }

    int integerDigits() {
        return has(".") ? places.indexOf(".") : places.length();
    }

    int fractionDigits() {
        return has(".") ? places.length() - places.indexOf(".") - 1 : 0;
    }

    /** The nines after {@code V}, by which the point is moved. */
    int shift() {
        return shift;
    }

    /** Whether {@code S} stands after the digits. */
    boolean signTrails() {
        return has("S") && placesBeforeSign >= integerDigits() && shift == 0;
    }

    private void add(String spelling) {
        String upper = spelling.toUpperCase(Locale.ROOT);
        Token token = new Token(upper.equals("D") ? "." : upper.equals("G") ? "," : upper, spelling);
        boolean repeated =
                !keywords.add(token.keyword) && Set.of(".", "S", "EEEE", "RN").contains(token.keyword);
        if (repeated || (token.isPlace() && (has("PR") || has("EEEE")))) {
            throw SqlState.SYNTAX_ERROR.error("\"%s\" is out of place in the number format", spelling);
        }
        if (token.isPlace()) {
            if (token.keyword.equals("0")) {
                firstZero = firstZero < 0 && !has(".") ? places.length() - shift : firstZero;
                digitsToLastZero = places.length() - shift + (has(".") ? 0 : 1);
            }
            places.append(token.keyword);
            shift += has("V") && token.keyword.equals("9") ? 1 : 0;
        } else if (token.keyword.equals("S")) {
            placesBeforeSign = places.length();
        }
        tokens.add(token);
    }
}
