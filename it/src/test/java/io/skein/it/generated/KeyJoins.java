package io.skein.it.generated;

import io.skein.it.generated.Selects.Body;
import io.skein.it.generated.Warehouse.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Generates joins and subqueries along a {@link Warehouse}'s references. They cannot fail, and their size stays bounded. */
final class KeyJoins {
    private static final int MOST_VISITS = 100_000;

    private final Dice dice;
    private final Warehouse warehouse;
    private final Restrictions restrictions;
    private final List<Alias> aliases = new ArrayList<>();
    private final int mostRows;
    private double rows;

    /** A table under another name. */
    private record Alias(Table table, String name) {
        Scope scope() {
            return table.as(name);
        }

        Sql column(String column) {
            return table.column(column).in(name).sql();
        }

        @Override
        public String toString() {
            return table.name() + " " + name;
        }
    }

    /** A way to one more table, which has about so many rows for each of those so far. */
    private record Step(Alias from, Sql outerKey, Alias to, Sql innerKey, double fanOut) {}

    KeyJoins(Dice dice, Warehouse warehouse, int mostRows) {
        this.dice = dice;
        this.warehouse = warehouse;
        this.restrictions = new Restrictions(dice);
        this.mostRows = mostRows;
    }

    /** The FROM and WHERE clauses. */
    Body generate(int tables, int subqueries) {
        Alias first = alias(dice.pick(warehouse.tables().stream()
                .filter(table -> warehouse.rows(table) <= mostRows)
                .toList()));
        aliases.add(first);
        rows = warehouse.rows(first.table());
        Sql from = Sql.of(first);
        int outerPercent = dice.pick(List.of(0, 0, 30, 70));
        for (int joined = 1; joined < tables; joined++) {
            Optional<Step> step = step(mostRows);
            from = step.isEmpty() ? from : join(from, step.get(), outerPercent);
        }
        Scope scope = aliases.stream().map(Alias::scope).reduce(Scope::join).orElseThrow();
        List<Sql> conditions = new ArrayList<>(List.of(Sql.of("true")));
        conditions.addAll(dice.several(
                0,
                2,
                () -> restrictions.on(
                        dice.percent(80) ? dice.pick(aliases).scope().terms() : scope.terms())));
        for (int i = 0; i < subqueries; i++) {
            step(MOST_VISITS).map(this::subquery).ifPresent(conditions::add);
        }
        return new Body(Sql.of(" FROM ", from, Sql.optional(" WHERE ", Sql.list(" AND ", conditions, true))), scope);
    }

    private Alias alias(Table table) {
        return new Alias(table, dice.name("t"));
    }

    private Optional<Step> step(int limit) {
        List<Step> steps = new ArrayList<>();
        Alias from = dice.pick(aliases);
        for (Reference reference : warehouse.references()) {
            double children = (double) warehouse.rows(reference.child()) / warehouse.rows(reference.parent());
            if (reference.child() == from.table()) {
                steps.add(step(from, reference.column(), reference.parent(), "code", 1));
                steps.add(step(from, reference.column(), reference.child(), reference.column(), 3 * children));
            } else if (reference.parent() == from.table()) {
                steps.add(step(from, "code", reference.child(), reference.column(), children));
            }
        }
        if (dice.percent(25)) {
            steps.add(step(from, "id", dice.pick(warehouse.tables()), "id", 1));
        }
        steps.removeIf(
                step -> rows * step.fanOut() > limit || warehouse.rows(step.to().table()) > limit);
        return steps.isEmpty() ? Optional.empty() : Optional.of(dice.pick(steps));
    }

    private Step step(Alias from, String outerKey, Table table, String innerKey, double fanOut) {
        Alias to = alias(table);
        return new Step(from, from.column(outerKey), to, to.column(innerKey), fanOut);
    }

    private Sql join(Sql left, Step step, int outerPercent) {
        String kind = dice.percent(outerPercent) ? dice.pick(" LEFT", " LEFT", " RIGHT", " FULL") : "";
        Alias to = step.to();
        Sql right = dice.percent(85)
                ? Sql.of(to)
                : Sql.of(
                                "(SELECT * FROM ",
                                to,
                                " WHERE ",
                                restrictions.on(to.scope().terms()),
                                ") ",
                                to.name())
                        .or(List.of(Sql.of(to)));
        aliases.add(to);
        rows = Math.max(rows * step.fanOut(), warehouse.rows(to.table()));
        return Sql.of(left, Sql.optional(kind + " JOIN ", right, " ON ", link(step)));
    }

    private Sql link(Step step) {
        Sql more = switch (dice.between(0, 9)) {
            case 0 ->
                Sql.optional(" AND ", step.from().column("k"), " = ", step.to().column("k"));
            case 1 ->
                Sql.optional(
                        " AND ",
                        dice.pick(aliases).column("k"),
                        dice.pick(Restrictions.OPERATORS),
                        step.to().column("k"));
            case 2, 3 -> Sql.optional(" AND ", restrictions.on(step.to().scope().terms()));
            default -> Sql.NOTHING;
        };
        return Sql.of(step.outerKey(), " = ", step.innerKey(), more);
    }

    private Sql subquery(Step step) {
        Alias inner = step.to();
        Sql matches = Sql.of(" FROM ", inner, " WHERE ", link(step), ")");
        String operator = dice.pick(Restrictions.OPERATORS);
        Term number = dice.pick(Scope.ofType(inner.scope().terms(), dice.pick(List.of(Type.INTEGER, Type.NUMERIC))));
        Sql compared = step.from().table() == inner.table()
                ? step.from()
                        .column(number.sql().toString().substring(inner.name().length() + 1))
                : dice.percent(70) ? number.literal(dice) : step.from().column("k");
        Sql restricted = Sql.of(
                " FROM ",
                inner,
                Sql.optional(" WHERE ", restrictions.on(inner.scope().terms())));
        return switch (dice.between(0, 6)) {
            case 0, 1 -> Sql.of(dice.pick("", "NOT "), "EXISTS (SELECT 1", matches);
            case 2 ->
                Sql.of(step.outerKey(), dice.pick(" IN", " NOT IN"), " (SELECT ", step.innerKey(), restricted, ")");
            case 3 ->
                Sql.of(
                        step.outerKey(),
                        " IN (SELECT ",
                        step.innerKey(),
                        restricted,
                        " GROUP BY 1 HAVING sum(",
                        number.sql(),
                        ")",
                        operator,
                        number.literal(dice),
                        ")");
            case 4 ->
                Sql.of(
                        "(SELECT count(",
                        dice.percent(50) ? "*" : Sql.of("DISTINCT ", number.sql()),
                        ")",
                        matches,
                        operator,
                        dice.between(0, 3));
            default ->
                Sql.of(
                        compared,
                        operator,
                        "(SELECT ",
                        dice.pick("min(", "max(", "avg(", "0.5 * sum(", "0.2 * avg("),
                        number.sql(),
                        ")",
                        matches);
        };
    }
}
