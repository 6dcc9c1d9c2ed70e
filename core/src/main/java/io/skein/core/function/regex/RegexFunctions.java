package io.skein.core.function.regex;

import static io.skein.core.function.FunctionProperty.COARSENS;
import static io.skein.core.function.FunctionProperty.EXCLUDES_PATTERN;
import static io.skein.core.function.FunctionProperty.MATCHES_PATTERN;
import static io.skein.core.function.FunctionProperty.READS_LETTERS;
import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.CHAR;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;
import static io.skein.core.type.builtin.CitextType.CITEXT;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.FunctionBuilder;
import io.skein.core.function.family.GeneratedRows;
import io.skein.core.function.family.Row;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The operators and functions of regular expressions. The text comes first and the pattern second in all of them. */
public final class RegexFunctions {
    private static final SqlType TEXTS = ArrayType.of(TEXT);

    private RegexFunctions() {}

    public static void define(Family family) {
        defineOperators(family, TEXT, TEXT);
        defineOperators(family, CHAR, TEXT);
        matching(family, "regexp_like", BOOLEAN, TEXT, TEXT, TEXT)
                .optional(1)
                .tests(row -> single(row, 2, 1).occurs());
        matching(family, "regexp_count", INTEGER, TEXT, TEXT, INTEGER, TEXT)
                .optional(2)
                .longs(RegexFunctions::count);
        matching(family, "regexp_instr", INTEGER, TEXT, TEXT, INTEGER, INTEGER, INTEGER, TEXT, INTEGER)
                .optional(5)
                .longs(RegexFunctions::position);
        matching(family, "regexp_substr", TEXT, TEXT, TEXT, INTEGER, INTEGER, TEXT, INTEGER)
                .with(COARSENS)
                .optional(4)
                .rows(RegexFunctions::nthMatch);
        defineSearches(family, TEXT);
        matching(family, "regexp_replace", TEXT, TEXT, TEXT, TEXT, INTEGER, INTEGER, TEXT)
                .optional(2)
                .bytes(RegexFunctions::replaceFrom);
        matching(family, "substring", TEXT, TEXT, TEXT, TEXT)
                .with(COARSENS)
                .optional(1)
                .rows(RegexFunctions::substring);
        family.function("similar_to_escape", TEXT, TEXT, TEXT)
                .optional(1)
                .texts(row -> SimilarTo.translate(row.text(0), row.text(1, "\\")));
    }

    /** The overloads of the extension, whose {@code replace} and {@code split_part} are regular expressions too. */
    public static void defineForCitext(Family family) {
        defineOperators(family, CITEXT, CITEXT);
        defineOperators(family, CITEXT, TEXT);
        defineSearches(family, CITEXT);
        family.function("replace", TEXT, CITEXT, CITEXT, CITEXT)
                .bytes((row, out) -> replace(row, literal(row), 0, out));
        family.function("split_part", TEXT, CITEXT, CITEXT, INTEGER).rows(RegexFunctions::splitPart);
    }

    private static void defineOperators(Family family, SqlType text, SqlType pattern) {
        for (String symbol : List.of("~", "!~", "~*", "!~*")) {
            String flags = symbol.endsWith("*") ? "i" : "";
            boolean negated = symbol.startsWith("!");
            Function<Row, Regex> compiler = row -> compile(row, row.text(1), flags);
            family.function(symbol, BOOLEAN, text, pattern)
                    .with(READS_LETTERS, negated ? EXCLUDES_PATTERN : MATCHES_PATTERN)
                    .tests(row -> row.prepared(1, compiler).open(row, 1).occurs() != negated);
        }
    }

    private static void defineSearches(Family family, SqlType type) {
        matching(family, "regexp_match", TEXTS, type, type, TEXT).optional(1).rows(RegexFunctions::firstGroups);
        matching(family, "regexp_matches", TEXTS, type, type, TEXT).optional(1).generates(RegexFunctions::allGroups);
        matching(family, "regexp_replace", TEXT, type, type, TEXT, TEXT)
                .optional(1)
                .bytes(RegexFunctions::replaceFromStart);
        matching(family, "regexp_split_to_array", TEXTS, type, type, TEXT)
                .optional(1)
                .arrays((row, array) -> split(row, single(row, 2, 1), array));
        matching(family, "regexp_split_to_table", TEXT, type, type, TEXT)
                .optional(1)
                .generates(RegexFunctions::splitToRows);
    }

    private static FunctionBuilder matching(Family family, String name, SqlType result, SqlType... parameters) {
        return family.function(name, result, parameters).with(READS_LETTERS);
    }

    /** A test of whether a pattern occurs in a text, for one thread. */
    public static Predicate<Bytes> searcher(String pattern, String flags, Runnable checkCancelled) {
        Regex regex = new Regex(pattern, flags, false, checkCancelled);
        return text -> regex.open(text.array(), 0, text.length(), 1).occurs();
    }

    /** A search in a {@code citext} ignores case, unless a later flag says otherwise. */
    private static Regex compile(Row row, String pattern, String flags) {
        return new Regex(
                pattern,
                row.type(0).equals(CITEXT) ? "i" + flags : flags,
                row.asciiOnly(),
                row.environment()::checkCancelled);
    }

    private static Regex open(Row row, int flags, int firstCharacter) {
        return row.prepared(1, flags, first -> compile(first, first.text(1), first.text(flags, "")))
                .open(row, firstCharacter);
    }

    private static Regex literal(Row row) {
        return row.prepared(1, first -> compile(first, first.text(1), "q")).open(row, 1);
    }

    /** For the functions that have no use for the flag {@code g}. */
    private static Regex single(Row row, int flags, int firstCharacter) {
        Regex regex = open(row, flags, firstCharacter);
        if (regex.isGlobal()) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("this function does not support the \"global\" option");
        }
        return regex;
    }

    /** An optional number, which is the least that it may be if left out. */
    private static int atLeast(int least, Row row, int argument) {
        int value = row.integer(argument, least);
        if (value < least) {
            throw SqlState.INVALID_PARAMETER_VALUE.error(
                    "argument %d must be at least %d, not %d", argument + 1, least, value);
        }
        return value;
    }

    private static long count(Row row) {
        Regex regex = single(row, 3, atLeast(1, row, 2));
        long count = 0;
        while (regex.find()) {
            count++;
        }
        return count;
    }

    /** In a pattern without groups, the whole match counts as the first. */
    private static int group(Regex regex, int asked) {
        return asked == 1 && regex.groups() == 0 ? 0 : asked;
    }

    private static long position(Row row) {
        int endOption = atLeast(0, row, 4);
        if (endOption > 1) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("invalid value for parameter \"endoption\": %d", endOption);
        }
        Regex regex = single(row, 5, atLeast(1, row, 2));
        int group = group(regex, atLeast(0, row, 6));
        if (!regex.find(atLeast(1, row, 3)) || !regex.captured(group)) {
            return 0;
        }
        int place = endOption == 0 ? regex.start(group) : regex.end(group);
        return 1L + Utf8.count(row.data(0), row.start(0), place - row.start(0));
    }

    private static void nthMatch(Row row) {
        Regex regex = single(row, 4, atLeast(1, row, 2));
        setGroup(row, regex, atLeast(1, row, 3), atLeast(0, row, 5));
    }

    private static void substring(Row row) {
        Regex regex = row.prepared(
                1,
                2,
                first -> compile(
                        first, first.has(2) ? SimilarTo.translate(first.text(1), first.text(2)) : first.text(1), ""));
        setGroup(row, regex.open(row, 1), 1, 1);
    }

    private static void setGroup(Row row, Regex regex, int match, int asked) {
        int group = group(regex, asked);
        if (regex.find(match) && regex.captured(group)) {
            row.setView(regex.start(group), regex.end(group));
        } else {
            row.setNull();
        }
    }

    private static void firstGroups(Row row) {
        Regex regex = single(row, 2, 1);
        if (regex.find()) {
            row.setArray(groups(row, regex));
        } else {
            row.setNull();
        }
    }

    private static GeneratedRows allGroups(Row row) {
        Regex regex = open(row, 2, 1);
        GeneratedRows matches = (results, at) -> {
            boolean found = regex.find();
            if (found) {
                groups(row, regex).finish((BytesVector) results[0], at);
            }
            return found;
        };
        if (regex.isGlobal()) {
            return matches;
        }
        return GeneratedRows.counting(regex.occurs() ? 1 : 0, (number, results, at) -> matches.next(results, at));
    }

    private static ArrayValue.Builder groups(Row row, Regex regex) {
        ArrayValue.Builder array = row.arrayBuilder();
        for (int group = group(regex, 1); group <= regex.groups(); group++) {
            if (regex.captured(group)) {
                array.add(row.data(0), regex.start(group), regex.end(group) - regex.start(group));
            } else {
                array.addNull();
            }
        }
        return array;
    }

    private static void replaceFromStart(Row row, TextBuffer out) {
        Regex regex = open(row, 3, 1);
        replace(row, regex, regex.isGlobal() ? 0 : 1, out);
    }

    private static void replaceFrom(Row row, TextBuffer out) {
        replace(row, open(row, 5, atLeast(1, row, 3)), row.has(4) ? atLeast(0, row, 4) : 1, out);
    }

    /** Replaces the match of this number, or all of them for 0. */
    private static void replace(Row row, Regex regex, int match, TextBuffer out) {
        int copied = row.start(0);
        for (boolean found = regex.find(Math.max(match, 1)); found; found = match == 0 && regex.find()) {
            out.append(row.data(0), copied, regex.start(0) - copied);
            appendReplacement(row, regex, out);
            copied = regex.end(0);
        }
        out.append(row.data(0), copied, row.end(0) - copied);
    }

    private static void appendReplacement(Row row, Regex regex, TextBuffer out) {
        byte[] replacement = row.data(2);
        int at = row.start(2);
        while (at < row.end(2)) {
            int escaped = replacement[at] == '\\' && at + 1 < row.end(2) ? replacement[at + 1] : 0;
            if (escaped == '&' || (escaped >= '1' && escaped <= '9')) {
                int group = escaped == '&' ? 0 : escaped - '0';
                if (regex.captured(group)) {
                    out.append(row.data(0), regex.start(group), regex.end(group) - regex.start(group));
                }
                at += 2;
            } else {
                out.append(replacement[at]);
                at += escaped == '\\' ? 2 : 1;
            }
        }
    }

    /** An empty match splits nothing at either end of the text, or right after another match. */
    private static void split(Row row, Regex regex, ArrayValue.Builder array) {
        int from = row.start(0);
        while (regex.find()) {
            if (regex.start(0) < row.end(0) && regex.end(0) > from) {
                array.add(row.data(0), from, regex.start(0) - from);
                from = regex.end(0);
            }
        }
        array.add(row.data(0), from, row.end(0) - from);
    }

    private static GeneratedRows splitToRows(Row row) {
        ArrayValue.Builder array = row.arrayBuilder();
        split(row, single(row, 2, 1), array);
        return GeneratedRows.elementsOf(array.finish(), TEXT);
    }

    private static void splitPart(Row row) {
        ArrayValue.Builder array = row.arrayBuilder();
        split(row, literal(row), array);
        List<@Nullable Object> parts = ArrayValue.elements(TEXT, array.finish());
        int number = row.integer(2);
        row.result().set(row.index(), number >= 1 && number <= parts.size() ? parts.get(number - 1) : null);
    }
}
