package io.skein.it.generated;

import io.skein.it.generated.Selects.Body;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Generates analytic queries over a {@link Warehouse}. Their results are mostly small, since reading rows is what takes time. */
final class Reports {
    private static final Templates MEASURES = new Templates("measures.txt");
    private static final int MOST_ROWS = 100_000;

    /** PostgreSQL takes quadratic time for some frames. */
    private static final int MOST_FRAMED_ROWS = 1500;

    private final Dice dice;
    private final Warehouse warehouse;
    private final Selects selects;
    private final Expressions expressions;

    Reports(Dice dice, Warehouse warehouse) {
        this.dice = dice;
        this.warehouse = warehouse;
        Queries queries = new Queries(dice, new Schema(warehouse.tables(), Optional.empty(), List.of()));
        this.selects = queries.selects();
        this.expressions = queries.expressions();
    }

    Trial next() {
        if (dice.percent(90)) {
            return Trial.query(new SearchedJoins(dice, warehouse, expressions).next(), Rigor.VALUES);
        }
        return switch (dice.between(0, 12)) {
            case 0, 1, 2 -> Trial.query(totals(joins(MOST_ROWS), Sql.NOTHING), Rigor.EXACT);
            case 3 -> Trial.query(totals(joins(MOST_ROWS), Sql.optional(" ORDER BY 1 DESC, 2 LIMIT 10")), Rigor.LOOSE);
            case 4, 5 -> Trial.query(totals(groups(joins(MOST_ROWS))), Rigor.VALUES);
            case 12 ->
                Trial.query(
                        readTwice(dice.percent(70) ? groups(joins(MOST_ROWS)) : columns(joins(MOST_ROWS))),
                        Rigor.VALUES);
            case 6, 7 -> Trial.query(firstRows(joins(MOST_ROWS)), Rigor.VALUES);
            case 8 -> Trial.query(totals(ranked(joins(MOST_ROWS / 4))), Rigor.VALUES);
            case 9 -> Trial.query(selects.select(List.of(), joins(MOST_FRAMED_ROWS), true), Rigor.LOOSE);
            default ->
                Trial.query(
                        selects.select(
                                List.of(), selects.grouped(joins(MOST_ROWS / 4), List.of(), dice.percent(75)), false),
                        Rigor.LOOSE);
        };
    }

    private Body joins(int mostRows) {
        int tables = dice.pick(List.of(1, 1, 2, 2, 3, 3, 4, 5, 6));
        return new KeyJoins(dice, warehouse, mostRows).generate(tables, dice.percent(35) ? dice.between(1, 2) : 0);
    }

    /** Aggregates that may overflow, for all rows or by groups. With a limit, the first column and the keys make a total order. */
    private Sql totals(Body rows, Sql limit) {
        Scope scope = rows.scope();
        List<Sql> keys = dice.several(
                limit == Sql.NOTHING ? 0 : 1,
                limit == Sql.NOTHING ? 3 : 1,
                () -> dice.pick(scope.terms()).sql());
        Sql groupBy = keys.isEmpty() ? Sql.NOTHING : Sql.of(" GROUP BY ", Sql.list(keys));
        Sql first = Sql.list(Scope.concat(List.of(aggregate(scope, true).sql()), keys));
        List<Sql> columns = Scope.concat(
                List.of(first), dice.several(0, 4, () -> aggregate(scope, true).sql()));
        return Sql.of("SELECT ", Sql.list(", ", columns, true), rows.sql(), groupBy, limit);
    }

    /** One row that depends on every value, and on which values share a row. */
    private Sql totals(Body rows) {
        List<Term> terms = rows.scope().terms();
        List<Sql> columns = new ArrayList<>(List.of(Sql.of("count(*)")));
        for (Term term : terms) {
            Sql length = Sql.of("length(", dice.pick(terms).sql(), "::text)");
            columns.add(Sql.of("count(", term.sql(), ")"));
            columns.add(
                    term.type().isNumber() && term.type() != Type.FLOAT
                            ? Sql.of("sum(", term.sql(), "::numeric * ", length, ")")
                            : Sql.of("sum(ascii(reverse(", term.sql(), "::text)) * ", length, ")"));
        }
        return Sql.of("SELECT ", Sql.list(", ", columns, true), rows.sql());
    }

    private Body groups(Body rows) {
        Scope scope = rows.scope();
        List<Term> keys = dice.several(1, 3, () -> dice.pick(scope.terms()));
        Sql having = dice.percent(25) ? Sql.optional(" HAVING count(*) > " + dice.between(1, 4)) : Sql.NOTHING;
        List<Term> columns = Scope.concat(keys, dice.several(0, 3, () -> aggregate(scope, false)));
        Sql list = Sql.list(Term.sqlOf(keys));
        Sql groupBy = dice.percent(20) ? Sql.of("ROLLUP (", list, ")") : list;
        return derived(columns, Sql.of(rows.sql(), " GROUP BY ", groupBy, having), "");
    }

    private Body columns(Body rows) {
        return derived(dice.several(1, 4, () -> dice.pick(rows.scope().terms())), rows.sql(), "");
    }

    /** A CTE whose two readers test the same column. */
    private Sql readTwice(Body rows) {
        List<Term> terms = rows.scope().terms();
        Table table =
                Table.derived(dice.name("w"), terms.stream().map(Term::type).toList());
        List<Term> columns = table.as(table.name()).terms();
        List<Term> tested = List.of(dice.pick(columns));
        List<Sql> readers = dice.several(
                2,
                2,
                () -> Sql.of(
                        "(SELECT count(",
                        dice.pick(columns).sql(),
                        ") FROM " + table.name(),
                        Sql.optional(" WHERE ", new Restrictions(dice).on(tested)),
                        ")"));
        return Sql.of(
                "WITH " + table.name() + "(" + table.columnNames() + ") AS (SELECT ",
                Sql.list(Term.sqlOf(terms)),
                rows.sql(),
                ") SELECT ",
                Sql.list(readers));
    }

    private Sql firstRows(Body rows) {
        List<Sql> columns =
                dice.several(1, 4, () -> dice.pick(rows.scope().terms()).sql());
        return Sql.of("SELECT ", Sql.list(", ", columns, true), rows.sql(), selects.firstRows(rows.scope()));
    }

    /** Windows that take linear time, and perhaps only the first rows of each partition. */
    private Body ranked(Body rows) {
        Scope scope = rows.scope();
        Term value = dice.pick(Scope.ofType(scope.terms(), dice.pick(List.of(Type.INTEGER, Type.NUMERIC))));
        Sql partition = dice.percent(80)
                ? Sql.optional("PARTITION BY ", dice.pick(scope.terms()).sql())
                : Sql.NOTHING;
        List<Sql> keys = Scope.concat(List.of(dice.pick(scope.terms()).sql()), scope.identity()).stream()
                .map(expressions::directed)
                .toList();
        Sql withTies = Sql.of(" OVER (", partition, " ORDER BY ", keys.get(0), ")");
        Sql total = Sql.of(" OVER (", partition, " ORDER BY ", Sql.list(keys), dice.pick("", " ROWS 3 PRECEDING"), ")");
        Sql rank = dice.percent(50)
                ? Sql.of("row_number()", total)
                : Sql.of(dice.pick("rank()", "dense_rank()"), withTies);
        List<Sql> others = List.of(
                Sql.of("sum(", value.sql(), ")", withTies),
                Sql.of("sum(", value.sql(), ") OVER (", partition, ")"),
                Sql.of(dice.pick("lag(", "lead(", "min(", "count(", "first_value("), value.sql(), ")", total));
        List<Term> columns = Scope.concat(
                List.of(new Term(rank, Type.BIGINT), dice.pick(scope.terms())),
                dice.several(0, 2, () -> new Term(dice.pick(others), Type.NUMERIC)));
        return derived(columns, rows.sql(), dice.pick("", " WHERE c0 <= 3", " WHERE c0 = 1"));
    }

    private Body derived(List<Term> columns, Sql body, String where) {
        Table table =
                Table.derived(dice.name("t"), columns.stream().map(Term::type).toList());
        Sql from = Sql.of(
                " FROM (SELECT ",
                Sql.list(Term.sqlOf(columns)),
                body,
                ") " + table.name() + "(" + table.columnNames() + ")",
                Sql.optional(where));
        return new Body(from, table.as(table.name()));
    }

    private Term aggregate(Scope scope, boolean computes) {
        Term column = dice.pick(scope.terms());
        Sql filter = dice.percent(12)
                ? Sql.optional(" FILTER (WHERE ", new Restrictions(dice).on(scope.terms()), ")")
                : Sql.NOTHING;
        Type type = dice.pick(List.of(Type.INTEGER, Type.BIGINT, Type.NUMERIC, Type.NUMERIC, Type.NUMERIC));
        Term call = switch (dice.between(0, 9)) {
            case 0 -> new Term(Sql.of("count(", dice.percent(60) ? "*" : column.sql(), ")"), Type.BIGINT);
            case 1, 2 -> new Term(Sql.of("count(DISTINCT ", column.sql(), ")"), Type.BIGINT);
            case 3 ->
                new Term(
                        Sql.of(
                                column.type() == Type.BOOLEAN ? "bool_or(" : dice.pick("min(", "max("),
                                column.sql(),
                                ")"),
                        column.type());
            case 4 ->
                new Term(
                        Sql.of(
                                dice.pick("sum(DISTINCT ", "avg(DISTINCT ", "var_pop(", "stddev("),
                                operand(type, scope),
                                ")"),
                        Type.NUMERIC);
            default ->
                new Term(
                        Sql.of(
                                dice.pick("sum(", "sum(", "avg("),
                                computes ? measure(type, scope) : operand(type, scope),
                                ")"),
                        Type.NUMERIC);
        };
        return new Term(Sql.of(call.sql(), filter).or(List.of(Sql.of("count(*)"))), call.type());
    }

    private Sql measure(Type type, Scope scope) {
        return Templates.fill(dice, MEASURES.pick(dice, type), type, operand -> operand(operand, scope), true);
    }

    private Sql operand(Type type, Scope scope) {
        if (type == Type.BOOLEAN) {
            return new Restrictions(dice).on(scope.terms());
        }
        List<Term> terms = Scope.ofType(scope.terms(), type);
        return terms.isEmpty()
                ? Sql.of(operand(Type.INTEGER, scope), "::bigint")
                : dice.pick(terms).sql();
    }
}
