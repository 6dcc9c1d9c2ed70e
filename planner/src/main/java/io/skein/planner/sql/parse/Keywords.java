package io.skein.planner.sql.parse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** PostgreSQL's keyword classes, which say where a word may serve as a name. Any word not listed may do so anywhere. */
final class Keywords {
    private static final Set<String> RESERVED = words("""
            all analyse analyze and any array as asc asymmetric both case cast check collate column constraint create
            current_catalog current_date current_role current_time current_timestamp current_user default deferrable
            desc distinct do else end except false fetch for foreign from grant group having in initially intersect
            into lateral leading limit localtime localtimestamp not null offset on only or order placing primary
            references returning select session_user some symmetric system_user table then to trailing true union
            unique user using variadic when where window with""");

    private static final Set<String> FUNCTION_OR_TYPE_ONLY = words("""
            authorization binary collation concurrently cross current_schema freeze full ilike inner is isnull join
            left like natural notnull outer overlaps right similar tablesample verbose""");

    private static final Set<String> LABEL_ONLY_AFTER_AS = words("""
            array as char character create day except fetch filter for from grant group having hour intersect into
            isnull limit minute month notnull offset on order over overlaps precision returning second to union
            varying where window with within without year""");

    private Keywords() {}

    /** Whether the token may name a table or a column. */
    static boolean isIdentifier(Token token) {
        return isFunctionOrTypeName(token) && !token.isAnyOf(FUNCTION_OR_TYPE_ONLY);
    }

    static boolean isFunctionOrTypeName(Token token) {
        return token.isName() && !token.isAnyOf(RESERVED);
    }

    /** Whether the token may name a result column without AS before it. */
    static boolean isBareLabel(Token token) {
        return token.isName() && !token.isAnyOf(LABEL_ONLY_AFTER_AS);
    }

    static List<String> reserved() {
        return Stream.concat(RESERVED.stream(), FUNCTION_OR_TYPE_ONLY.stream())
                .sorted()
                .toList();
    }

    static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }

    /** A table whose keys each list several words, with an entry for each word. */
    static <T> Map<String, T> byWords(Map<String, T> table) {
        Map<String, T> byWord = new HashMap<>();
        table.forEach((listed, value) -> words(listed).forEach(word -> byWord.put(word, value)));
        return Map.copyOf(byWord);
    }
}
