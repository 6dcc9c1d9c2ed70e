package io.skein.it.generated;

import java.util.List;

/**
 * An expression and its type.
 *
 * @param samples values that it is likely to have
 */
record Term(Sql sql, Type type, List<String> samples) {
    Term(Sql sql, Type type) {
        this(sql, type, type.samples());
    }

    static List<Sql> sqlOf(List<Term> terms) {
        return terms.stream().map(Term::sql).toList();
    }

    /** One of its samples, with a type or else left to take that of the term. */
    Sql literal(Dice dice) {
        return dice.percent(75)
                ? typedLiteral(dice)
                : Sql.literal(dice, samples.stream().map(type::untypedLiteral).toList());
    }

    Sql typedLiteral(Dice dice) {
        return type.literal(dice, samples);
    }
}
