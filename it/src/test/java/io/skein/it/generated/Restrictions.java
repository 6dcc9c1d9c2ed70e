package io.skein.it.generated;

import java.util.List;

/** Generates conditions that cannot fail, of the forms that indexes, partitions, dictionaries and min/max can answer. */
final class Restrictions {
    static final List<String> OPERATORS = List.of(" = ", " <> ", " < ", " <= ", " > ", " >= ");

    private final Dice dice;

    Restrictions(Dice dice) {
        this.dice = dice;
    }

    Sql on(List<Term> terms) {
        Sql first = on(dice.pick(terms));
        if (dice.percent(70)) {
            return first;
        }
        Sql second = on(terms);
        return Sql.of(dice.percent(10) ? "(NOT (" : "((", first, dice.pick(" AND ", " OR "), second, "))")
                .or(List.of(first, second));
    }

    private Sql on(Term term) {
        Sql column = term.sql();
        if ((term.type() == Type.TEXT || term.type() == Type.CHARACTER) && dice.percent(40)) {
            String operator = dice.pick(" LIKE ", " LIKE ", " NOT LIKE ", " ILIKE ");
            return Sql.of("(", column, operator, Sql.literal(dice, dice.several(3, 3, () -> pattern(term))), ")");
        }
        String not = dice.percent(25) ? " NOT" : "";
        Sql test = switch (dice.between(0, 12)) {
            case 0 -> Sql.of(" IS" + dice.pick("", " NOT") + " NULL");
            case 1, 2 -> Sql.of(not + " BETWEEN ", comparand(term), " AND ", comparand(term));
            case 3, 4 ->
                Sql.of(
                        not + " IN (",
                        Sql.list(", ", dice.several(1, 6, () -> term.literal(dice)), true),
                        dice.percent(8) ? ", NULL)" : ")");
            case 5 -> Sql.of(" IS" + not + " DISTINCT FROM ", comparand(term));
            case 6 -> Sql.of(" = ", comparand(term));
            case 7 ->
                term.type() == Type.ARRAY
                        ? Sql.of(" = ", comparand(term))
                        : Sql.of(
                                dice.pick(OPERATORS),
                                dice.pick("ANY", "ALL"),
                                " (ARRAY[",
                                Sql.list(dice.several(1, 3, () -> term.typedLiteral(dice))),
                                "])");
            default -> Sql.of(dice.pick(OPERATORS), comparand(term));
        };
        return Sql.of("(", column, test, ")");
    }

    /** Mostly a value of the term's own, but also NULL, or one of another type that falls between or beyond its values. */
    private Sql comparand(Term term) {
        if (dice.percent(85)) {
            return term.literal(dice);
        }
        List<String> others = switch (term.type()) {
            case INTEGER, BIGINT, NUMERIC ->
                List.of(
                        "0.055",
                        "1.5",
                        "2.0",
                        "128",
                        "65536",
                        "2147483648",
                        "9223372036854775808",
                        "(-40000)",
                        "'2.5'::float8");
            case DATE -> List.of("'2024-01-02 00:00'::timestamp", "'1999-12-31 12:00'::timestamp", "'infinity'::date");
            case TIMESTAMP -> List.of("'2024-01-02'::date", "'2000-01-01'::date", "'-infinity'::timestamp");
            case TEXT -> List.of("''", "'a'", "'b'", "'zzz'", "'a long'");
            default -> List.of(term.type().plainLiteral());
        };
        return Sql.literal(dice, Scope.concat(others, List.of(term.type().nullLiteral())));
    }

    /** A value with wildcards in the place of some of its characters. */
    private String pattern(Term term) {
        int[] characters = dice.pick(term.samples()).codePoints().toArray();
        StringBuilder pattern = new StringBuilder(dice.pick("", "%"));
        int at = pattern.isEmpty() ? 0 : dice.between(0, characters.length);
        while (at < characters.length) {
            for (int end = Math.min(characters.length, at + dice.between(1, 10)); at < end; at++) {
                pattern.appendCodePoint(dice.percent(4) ? '_' : characters[at]);
            }
            if (dice.percent(60)) {
                pattern.append('%');
                at += dice.between(0, 30);
            }
        }
        return "'" + pattern + "'::text";
    }
}
