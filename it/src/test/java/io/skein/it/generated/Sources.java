package io.skein.it.generated;

import java.util.Collections;
import java.util.List;

/** Generates FROM clauses. */
final class Sources {
    private final Dice dice;
    private final Queries queries;
    private final Expressions expressions;

    /** A FROM clause and what it brings into scope. */
    record Source(Sql sql, Scope scope) {}

    Sources(Dice dice, Queries queries, Expressions expressions) {
        this.dice = dice;
        this.queries = queries;
        this.expressions = expressions;
    }

    Source from(Scope outer, int mostJoins) {
        Source source = item(outer);
        for (int joins = dice.between(0, mostJoins); joins > 0; joins--) {
            source = join(source, outer);
        }
        return new Source(source.sql(), source.scope().within(outer));
    }

    private Source join(Source left, Scope outer) {
        boolean lateral = dice.percent(12) && queries.mayNest();
        Source right = lateral ? lateral(left.scope().within(outer)) : item(outer);
        if (!lateral && dice.percent(10)) {
            Source inner = join(right, outer);
            right = new Source(Sql.of("(", inner.sql(), ")"), inner.scope());
        }
        Scope both = left.scope().join(right.scope());
        String kind = lateral
                ? dice.pick("", "LEFT", "CROSS")
                : dice.pick("", "", "", "LEFT", "LEFT", "LEFT", "RIGHT", "FULL", "CROSS");
        Sql on = kind.equals("CROSS") ? Sql.NOTHING : Sql.of(" ON ", condition(left.scope(), right.scope(), outer));
        Sql join = Sql.of(left.sql(), " " + (kind + " JOIN ").stripLeading(), right.sql(), on);
        return new Source(join.or(List.of(left.sql(), right.sql())), both);
    }

    private Sql condition(Scope left, Scope right, Scope outer) {
        Sql link = expressions.link(left.terms(), right.terms());
        if (dice.percent(55)) {
            return link;
        }
        Sql more = dice.percent(40)
                ? expressions.link(left.terms(), right.terms())
                : expressions.condition(left.join(right).within(outer));
        return Sql.of(link, dice.pick(" AND ", " AND ", " AND ", " OR "), more).or(List.of(link, more));
    }

    private Source item(Scope outer) {
        if (dice.percent(22) && queries.mayNest()) {
            return derived("", outer);
        }
        String alias = dice.name("t");
        if (dice.percent(4)) {
            List<Type> types = dice.several(1, 2, () -> Type.any(dice));
            List<Sql> rows = dice.several(
                    1,
                    4,
                    () -> Sql.of(
                            "(",
                            Sql.list(types.stream()
                                    .map(type -> expressions.of(type, Scope.EMPTY, 0))
                                    .toList()),
                            ")"));
            return named(Sql.of("(VALUES ", Sql.list(", ", rows, true), ")"), types);
        }
        if (dice.percent(3)) {
            String left = dice.name("t");
            String right = dice.name("t");
            String filter = dice.pick("", "", " WHERE " + right + ".k IS NULL", " WHERE " + left + ".k = 1");
            String join = "(SELECT k AS c0, %s.id AS c1, %s.id AS c2 FROM p %s %s JOIN q %s USING (k)%s)"
                    .formatted(left, right, left, dice.pick("INNER", "LEFT", "RIGHT", "FULL"), right, filter);
            return named(Sql.of(join), Collections.nCopies(3, Type.INTEGER));
        }
        Table table = queries.table();
        return new Source(Sql.of(table.name() + " " + alias), table.as(alias));
    }

    private Source lateral(Scope left) {
        if (dice.percent(70)) {
            return derived("LATERAL ", left);
        }
        Sql function = dice.percent(50)
                ? Sql.of("generate_series(1, ", expressions.of(Type.INTEGER, left, 0), " % 4)")
                : Sql.of("unnest(", expressions.of(Type.ARRAY, left, 1), ")");
        return named(function, List.of(Type.INTEGER));
    }

    private Source derived(String prefix, Scope outer) {
        List<Type> types = Scope.concat(List.of(Type.INTEGER), dice.several(0, 3, () -> Type.any(dice)));
        return named(Sql.of(prefix + "(", queries.nested(types, outer), ")"), types);
    }

    private Source named(Sql rows, List<Type> types) {
        Table table = Table.derived(dice.name("t"), types);
        return new Source(Sql.of(rows, " " + table.name() + "(" + table.columnNames() + ")"), table.as(table.name()));
    }
}
