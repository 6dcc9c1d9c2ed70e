package io.skein.it.generated;

import java.util.ArrayList;
import java.util.List;

/** Generates whole queries, whose answers SQL defines up to the order of their rows. */
final class Queries {
    private final Dice dice;
    private final Schema schema;
    private final Expressions expressions;
    private final Selects selects;
    private final List<Table> visible = new ArrayList<>();
    private int subqueriesLeft;
    private boolean largeIsNext;

    Queries(Dice dice, Schema schema) {
        this.dice = dice;
        this.schema = schema;
        this.expressions = new Expressions(dice, this);
        this.selects = new Selects(dice, this, expressions);
        visible.addAll(schema.tables());
    }

    Expressions expressions() {
        return expressions;
    }

    Selects selects() {
        return selects;
    }

    /** A condition on a table's rows, which may have subqueries. */
    Sql condition(Scope scope) {
        begin(dice.between(0, 1));
        return expressions.condition(scope);
    }

    Trial next() {
        if (schema.large().isEmpty() && dice.percent(10)) {
            begin(0);
            return Trial.query(selects.plain(dice.pick(visible)), Rigor.VALUES);
        }
        begin(dice.between(0, schema.large().isEmpty() ? 4 : 1));
        return Trial.query(query(), Rigor.LOOSE);
    }

    private void begin(int subqueries) {
        visible.retainAll(schema.tables());
        largeIsNext = false;
        subqueriesLeft = subqueries;
    }

    private Sql query() {
        Sql with = dice.percent(15) ? with() : Sql.NOTHING;
        largeIsNext = schema.large().isPresent();
        if (dice.percent(12)) {
            List<Type> types = dice.several(1, 3, () -> Type.any(dice));
            Sql order = dice.percent(40) ? selects.order(types.size(), dice.percent(50)) : Sql.NOTHING;
            return Sql.of(with, setOperation(types, Scope.EMPTY), order);
        }
        int mostJoins = largeIsNext ? 1 : dice.pick(List.of(0, 1, 2, 3, 3, 5));
        return Sql.of(with, selects.select(List.of(), Scope.EMPTY, mostJoins));
    }

    /** Whether the query has room for another subquery, which the caller then generates. */
    boolean mayNest() {
        return subqueriesLeft-- > 0;
    }

    /** The large table is read once, or PostgreSQL would take too long. */
    Table table() {
        Table table = largeIsNext ? schema.large().orElseThrow() : dice.pick(visible);
        largeIsNext = false;
        return table;
    }

    Sql nested(List<Type> types, Scope outer) {
        Scope seen = dice.percent(75) ? outer : Scope.EMPTY;
        return dice.percent(14) ? setOperation(types, seen) : selects.select(types, seen, dice.percent(30) ? 1 : 0);
    }

    Sql scalar(Type type, Scope outer) {
        return Sql.of("(", selects.scalar(type, dice.percent(75) ? outer : Scope.EMPTY), ")");
    }

    private Sql setOperation(List<Type> types, Scope outer) {
        Sql left = Sql.of("(", mayNest() ? nested(types, outer) : selects.select(types, outer, 0), ")");
        Sql right = Sql.of("(", selects.select(types, outer, dice.between(0, 1)), ")");
        String operator = dice.pick(" UNION", " UNION", " INTERSECT", " EXCEPT") + dice.pick(" ", " ALL ");
        return Sql.of(left, operator, right).or(List.of(left, right));
    }

    private Sql with() {
        List<Sql> definitions = dice.several(1, 2, () -> {
            boolean recursive = dice.percent(30);
            List<Type> types = Scope.concat(
                    List.of(Type.INTEGER),
                    recursive ? List.of(Type.INTEGER) : dice.several(1, 3, () -> Type.any(dice)));
            Table table = Table.derived(dice.name("w"), types);
            Sql query = recursive ? recursion(table.name()) : nested(types, Scope.EMPTY);
            visible.addAll(List.of(table, table));
            String materialized = dice.pick("", "", "MATERIALIZED ", "NOT MATERIALIZED ");
            return Sql.of(table.name() + "(" + table.columnNames() + ") AS " + materialized + "(", query, ")");
        });
        return Sql.optional("WITH RECURSIVE ", Sql.list(", ", definitions, true), " ");
    }

    /** A walk along the links from one column to another, which ends by its depth or by finding nothing new. */
    private Sql recursion(String name) {
        String seed = "SELECT id, 0 FROM " + dice.pick(schema.tables()).name() + " WHERE id < " + dice.between(1, 5);
        String edges = " FROM " + name + " w " + dice.pick("JOIN ", "LEFT JOIN ")
                + dice.pick(schema.tables()).name() + " e ON e.k = w.c0";
        return Sql.of(seed
                + dice.pick(
                        " UNION SELECT e.id, (w.c1 + 1) % 3" + edges,
                        " UNION ALL SELECT e.id, w.c1 + 1" + edges + " WHERE w.c1 < 2"));
    }
}
