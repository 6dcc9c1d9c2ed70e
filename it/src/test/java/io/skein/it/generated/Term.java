package io.skein.it.generated;

import java.util.List;

/** An expression and its type. */
record Term(Sql sql, Type type) {
    static List<Sql> sqlOf(List<Term> terms) {
        return terms.stream().map(Term::sql).toList();
    }
}
