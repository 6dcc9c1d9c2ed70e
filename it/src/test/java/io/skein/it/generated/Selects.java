package io.skein.it.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Generates single SELECTs with given column types. */
final class Selects {
    private final Dice dice;
    private final Expressions expressions;
    private final Aggregates aggregates;
    private final Sources sources;

    /** What follows the select list, and what the list may refer to. */
    record Body(Sql sql, Scope scope) {}

    Selects(Dice dice, Queries queries, Expressions expressions) {
        this.dice = dice;
        this.expressions = expressions;
        this.aggregates = new Aggregates(dice, expressions);
        this.sources = new Sources(dice, queries, expressions);
    }

    /** Expressions over one table, and nothing else. */
    Sql plain(Table table) {
        Scope scope = table.as(table.name());
        List<Sql> columns = dice.several(1, 3, () -> expressions.call(Type.any(dice), scope, dice.between(1, 3)));
        return Sql.of("SELECT id, ", Sql.list(", ", columns, true), " FROM " + table.name());
    }

    /** If no types are given, it chooses them. */
    Sql select(List<Type> types, Scope outer, int mostJoins) {
        Body body = filtered(outer, mostJoins);
        return select(types, dice.percent(35) ? grouped(body, types, dice.percent(75)) : body, dice.percent(18));
    }

    Sql select(List<Type> types, Body body, boolean windowed) {
        List<Term> favoured = windowed ? aggregates.windowCalls(body.scope()) : List.of();
        Scope scope = body.scope().join(new Scope(favoured, List.of(), List.of()));
        List<Sql> columns = new ArrayList<>();
        for (Type type : types.isEmpty() ? chooseTypes(scope, favoured) : types) {
            List<Term> fitting = Scope.ofType(favoured, type);
            Sql value = fitting.isEmpty()
                    ? expressions.of(type, scope, dice.percent(60) ? 0 : 2)
                    : dice.pick(fitting).sql();
            columns.add(Sql.of(value, " AS c" + columns.size()));
        }
        if (dice.percent(8) && favoured.isEmpty() && !scope.identity().isEmpty()) {
            return Sql.of("SELECT ", Sql.list(", ", columns, true), body.sql(), firstRows(scope));
        }
        return finish(columns, body.sql(), types.isEmpty());
    }

    /** At most one row of one column. */
    Sql scalar(Type type, Scope outer) {
        Body body = filtered(outer, dice.percent(20) ? 1 : 0);
        if (dice.percent(25)) {
            return Sql.of(
                    "SELECT ",
                    expressions.of(type, body.scope(), 1),
                    body.sql(),
                    " ORDER BY ",
                    expressions.directed(Sql.of("1")),
                    " LIMIT 1");
        }
        body = grouped(body, List.of(type), false);
        return Sql.of("SELECT ", expressions.of(type, body.scope(), dice.between(0, 1)), body.sql());
    }

    /** An order by all columns, which leaves nothing to chance, and perhaps a limit. */
    Sql order(int width, boolean limited) {
        int first = dice.between(0, width - 1);
        List<Sql> keys = IntStream.range(0, width)
                .mapToObj(i -> expressions.directed(Sql.of((first + i) % width + 1)))
                .toList();
        String limit = dice.pick(
                " LIMIT 1", " LIMIT 3", " LIMIT 10", " LIMIT 4 OFFSET 2", " OFFSET 1", " FETCH FIRST 2 ROWS WITH TIES");
        return Sql.optional(" ORDER BY ", Sql.list(keys), limited ? Sql.optional(limit) : "");
    }

    /** An order by what need not be selected, which an index may give, and a limit. */
    Sql firstRows(Scope scope) {
        List<Sql> keys =
                Scope.concat(dice.several(0, 1, () -> dice.pick(scope.terms()).sql()), scope.identity());
        return Sql.optional(
                " ORDER BY ",
                Sql.list(keys.stream().map(expressions::directed).toList()),
                " LIMIT " + (dice.percent(85) ? dice.between(1, 9) : dice.pick("100", "3000", "5 OFFSET 2100")));
    }

    private List<Type> chooseTypes(Scope scope, List<Term> favoured) {
        return Scope.concat(
                favoured.stream().map(Term::type).toList(), dice.several(1, 4, () -> expressions.likelyType(scope)));
    }

    private Sql finish(List<Sql> columns, Sql body, boolean outermost) {
        if (dice.percent(5)) {
            List<Sql> keys = IntStream.range(0, columns.size())
                    .mapToObj(i -> expressions.directed(Sql.of(i + 1)))
                    .toList();
            return Sql.of(
                    "SELECT ", Sql.optional("DISTINCT ON (1) "), Sql.list(columns), body, " ORDER BY ", Sql.list(keys));
        }
        Sql order =
                dice.percent(outermost ? 35 : 12) ? order(columns.size(), !outermost || dice.percent(50)) : Sql.NOTHING;
        Sql distinct = dice.percent(12) ? Sql.optional("DISTINCT ") : Sql.NOTHING;
        return Sql.of("SELECT ", distinct, Sql.list(", ", columns, true), body, order);
    }

    private Body filtered(Scope outer, int mostJoins) {
        Sources.Source source = sources.from(outer, mostJoins);
        Scope scope = source.scope();
        List<Sql> conditions = new ArrayList<>();
        if (!scope.outer().isEmpty() && dice.percent(65)) {
            conditions.add(expressions.link(scope.terms(), scope.outer()));
        }
        if (dice.percent(15)) {
            conditions.add(expressions.link(scope.terms(), scope.terms()));
        }
        if (dice.percent(50)) {
            conditions.add(expressions.condition(scope));
        }
        Sql where = conditions.isEmpty()
                ? Sql.NOTHING
                : Sql.optional(" WHERE ", Sql.list(dice.percent(90) ? " AND " : " OR ", conditions, true));
        return new Body(Sql.of(" FROM ", source.sql(), where), scope);
    }

    Body grouped(Body rows, List<Type> wanted, boolean hasKeys) {
        Scope scope = rows.scope();
        boolean inSets = hasKeys && dice.percent(22);
        List<Term> keys = hasKeys ? dice.several(1, 3, () -> key(scope, inSets)) : List.of();
        List<Term> terms = new ArrayList<>(keys);
        List<Sql> identity = new ArrayList<>(Term.sqlOf(keys));
        Sql grouping = Sql.list(identity);
        if (inSets) {
            grouping = groupingSets(identity);
            Term mask = new Term(Sql.of("grouping(", Sql.list(identity), ")"), Type.INTEGER);
            terms.add(mask);
            identity.add(mask.sql());
        }
        for (Type type : Scope.concat(
                wanted, dice.several(1, 3, () -> dice.percent(40) ? Type.BIGINT : expressions.likelyType(scope)))) {
            terms.add(aggregates.aggregate(type, scope));
        }
        Scope groups = new Scope(terms, identity, scope.outer());
        Sql groupBy = Sql.of(" GROUP BY ", hasKeys ? grouping : "()");
        Sql having = dice.percent(22) ? Sql.optional(" HAVING ", expressions.of(Type.BOOLEAN, groups, 1)) : Sql.NOTHING;
        return new Body(Sql.of(rows.sql(), hasKeys || dice.percent(10) ? groupBy : "", having), groups);
    }

    private Term key(Scope scope, boolean inSets) {
        Term column = dice.pick(scope.terms());
        if (dice.percent(80)) {
            return column;
        }
        // With a literal, a key might be folded to a constant or bound, and then not be found outside its set.
        Sql key = inSets
                ? Sql.of(
                        "coalesce(",
                        column.sql(),
                        ", ",
                        dice.pick(Scope.ofType(scope.terms(), column.type())).sql(),
                        ")")
                : expressions.call(column.type(), scope.withoutOuter(), 1);
        return new Term(key, column.type());
    }

    private Sql groupingSets(List<Sql> keys) {
        Sql all = Sql.list(keys);
        Sql sets = dice.percent(60)
                ? Sql.of(dice.pick("ROLLUP (", "CUBE ("), all, ")")
                : Sql.of("GROUPING SETS ((", all, "), (", dice.pick(keys), ")", dice.pick("", ", ()", ", (), ()"), ")");
        return sets.or(List.of(all));
    }
}
