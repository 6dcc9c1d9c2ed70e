package io.skein.it.generated;

import java.util.List;
import java.util.stream.Stream;

/**
 * What an expression may refer to.
 *
 * @param identity rows that agree in these agree in all terms, so an order that ends with them leaves nothing to chance
 * @param outer the terms of enclosing queries
 */
record Scope(List<Term> terms, List<Sql> identity, List<Term> outer) {
    static final Scope EMPTY = new Scope(List.of(), List.of(), List.of());

    Scope join(Scope other) {
        return new Scope(concat(terms, other.terms), concat(identity, other.identity), outer);
    }

    /** This as the scope of a subquery of the other. */
    Scope within(Scope enclosing) {
        return new Scope(terms, identity, concat(enclosing.terms, enclosing.outer));
    }

    Scope withoutOuter() {
        return new Scope(terms, identity, List.of());
    }

    static List<Term> ofType(List<Term> terms, Type type) {
        return terms.stream().filter(term -> term.type() == type).toList();
    }

    static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
