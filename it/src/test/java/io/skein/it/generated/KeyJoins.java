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
        Scope scope = scope();
        return new Body(Sql.of(" FROM ", from, where(scope, subqueries)), scope);
    }

    private Scope scope() {
        Scope columns = aliases.stream().map(Alias::scope).reduce(Scope::join).orElseThrow();
        List<Term> more = new ArrayList<>();
        dice.several(0, 4, () -> dice.pick(columns.terms()))
                .forEach(term -> computed(term).ifPresent(more::add));
        step(MOST_VISITS / 4).map(this::countOf).ifPresent(more::add);
        return columns.join(new Scope(more, List.of(), List.of()));
    }

    private Sql where(Scope scope, int subqueries) {
        List<Sql> conditions = new ArrayList<>(List.of(Sql.of("true")));
        conditions.addAll(dice.several(0, 2, () -> dice.percent(15) ? disjunction() : restrictions.on(scope.terms())));
        for (int i = 0; i < subqueries; i++) {
            step(MOST_VISITS).map(this::subquery).ifPresent(conditions::add);
        }
        return Sql.optional(" WHERE ", Sql.list(" AND ", conditions, true));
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
        Sql right = dice.percent(75) ? Sql.of(to) : derived(step).or(List.of(Sql.of(to)));
        aliases.add(to);
        rows = Math.max(rows * step.fanOut(), warehouse.rows(to.table()));
        return Sql.of(left, Sql.optional(kind + " JOIN ", right, " ON ", link(step)));
    }

    /** Some rows of the next table, or one for each of its keys. */
    private Sql derived(Step step) {
        Alias to = step.to();
        Sql rest = Sql.of(
                " FROM ", to, Sql.optional(" WHERE ", restrictions.on(to.scope().terms())));
        if (dice.percent(50)) {
            return Sql.of("(SELECT *", rest, ") ", to.name());
        }
        List<Sql> columns = to.table().columns().stream()
                .map(column ->
                        Sql.of(summary(to.name() + "." + column.name(), column.type(), step), " AS ", column.name()))
                .toList();
        return Sql.of("(SELECT ", Sql.list(columns), rest, " GROUP BY ", step.innerKey(), ") ", to.name());
    }

    private static String summary(String column, Type type, Step step) {
        if (column.equals(step.innerKey().toString())) {
            return column;
        }
        return (type == Type.BOOLEAN ? "bool_or(" : "max(") + column + ")";
    }

    /** Something that cannot fail, to group, filter or order by. */
    private Optional<Term> computed(Term term) {
        return Optional.ofNullable(
                switch (term.type()) {
                    case INTEGER, BIGINT -> new Term(Sql.of("(", term.sql(), " % 10)"), term.type());
                    case TEXT ->
                        new Term(Sql.of("substring(", term.sql(), " FROM 1 FOR 2)"), Type.TEXT, term.samples());
                    case DATE, TIMESTAMP ->
                        new Term(
                                Sql.of("extract(year FROM ", term.sql(), ")"),
                                Type.NUMERIC,
                                List.of("1992", "1999", "2024"));
                    default -> null;
                });
    }

    private Term countOf(Step step) {
        return new Term(Sql.of("(SELECT count(*) FROM ", step.to(), " WHERE ", link(step), ")"), Type.BIGINT);
    }

    /** An OR of conditions on two tables, which implies one on each. */
    private Sql disjunction() {
        Scope first = dice.pick(aliases).scope();
        Scope second = dice.pick(aliases).scope();
        List<Sql> branches = dice.several(
                2, 3, () -> Sql.of(restrictions.on(first.terms()), " AND ", restrictions.on(second.terms())));
        return Sql.of("(", Sql.list(" OR ", branches, true), ")");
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
                : dice.percent(70) ? number.typedLiteral(dice) : step.from().column("k");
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
                        number.typedLiteral(dice),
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
