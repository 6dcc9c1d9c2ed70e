package io.skein.it.generated;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A table, a view or a CTE.
 *
 * @param hasKey whether the first column tells all rows apart
 */
record Table(String name, List<String> columns, List<Type> types, boolean hasKey) {
    /** One whose columns are named as those of every generated query are. */
    static Table derived(String name, List<Type> types) {
        return new Table(
                name, IntStream.range(0, types.size()).mapToObj(i -> "c" + i).toList(), types, false);
    }

    Scope as(String alias) {
        List<Term> terms = IntStream.range(0, types.size())
                .mapToObj(i -> new Term(Sql.of(alias + "." + columns.get(i)), types.get(i)))
                .toList();
        return new Scope(terms, Term.sqlOf(hasKey ? terms.subList(0, 1) : terms), List.of());
    }
}
