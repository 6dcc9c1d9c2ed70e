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

    Sql literal(Dice dice) {
        return Sql.literal(dice, samples.stream().map(type::literal).toList());
    }
}
