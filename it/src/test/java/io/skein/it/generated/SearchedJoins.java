package io.skein.it.generated;

import java.util.ArrayList;
import java.util.List;

/**
 * Generates joins and subqueries of two tables of a {@link Warehouse} that meet in ranges or ORs. PostgreSQL compares
 * every pair of their rows, so only the smaller tables take part.
 */
final class SearchedJoins {
    private static final int MOST_PAIRS = 400_000;

    private final Dice dice;
    private final Expressions expressions;
    private final Restrictions restrictions;
    private final Table outerTable;
    private final Table innerTable;
    private final List<Term> outer;
    private final List<Term> inner;

    /** Two columns that can be compared. */
    private record Pair(Term outer, Term inner) {}

    SearchedJoins(Dice dice, Warehouse warehouse, Expressions expressions) {
        this.dice = dice;
        this.expressions = expressions;
        this.restrictions = new Restrictions(dice);
        this.outerTable = table(warehouse, MOST_PAIRS / 60);
        this.innerTable = table(warehouse, MOST_PAIRS / warehouse.rows(outerTable));
        this.outer = outerTable.as("o").terms();
        this.inner = innerTable.as("i").terms();
    }

    /** One row that depends on which rows have met. */
    Sql next() {
        String from = " FROM " + outerTable.name() + " o";
        Sql where = dice.percent(25) ? Sql.optional(" WHERE ", restrictions.on(outer)) : Sql.NOTHING;
        String pairs = "SELECT count(*), count(o.id), count(i.id), sum(o.id::bigint * i.id)" + from;
        return switch (dice.between(0, 7)) {
            case 0, 1 ->
                Sql.of(
                        pairs,
                        dice.pick("", "", " LEFT", " RIGHT", " FULL"),
                        " JOIN " + innerTable.name() + " i ON ",
                        condition(),
                        where);
            case 2, 3 -> Sql.of(pairs, dice.pick("", " LEFT"), " JOIN LATERAL (", firstRows(3), ") i ON true", where);
            case 4 -> Sql.of("SELECT count(*), sum(id)", from, " WHERE ", dice.pick("", "NOT "), test());
            default ->
                Sql.of(
                        "SELECT count(v), sum(id * ascii(md5(v::text))) FROM (SELECT id, ",
                        value(),
                        " AS v",
                        from,
                        where,
                        ") s");
        };
    }

    /** The largest that is allowed, more often than not. */
    private Table table(Warehouse warehouse, int mostRows) {
        List<Table> tables = warehouse.tables().stream()
                .filter(table -> warehouse.rows(table) <= mostRows)
                .toList();
        return dice.percent(30) ? dice.pick(tables) : tables.get(Math.min(tables.size() - 1, dice.between(1, 2)));
    }

    private Sql value() {
        Pair pair = pair();
        Sql column = pair.inner().sql();
        return switch (dice.between(0, 4)) {
            case 0 -> test();
            case 1 -> Sql.of("(", firstRows(1), ")");
            case 2 -> Sql.of("(SELECT ", dice.pick("min(", "max("), column, ")", matching(keyed(bound(pair))), ")");
            default ->
                Sql.of(
                        "(SELECT ",
                        dice.pick("count(*)", "sum(i.id)", "count(DISTINCT i.k)", "max(i.id - o.k)"),
                        matching(condition()),
                        ")");
        };
    }

    private Sql test() {
        if (dice.percent(60)) {
            return Sql.of("EXISTS (SELECT 1", matching(condition()), ")");
        }
        List<Pair> pairs = dice.several(1, 3, this::pair);
        return Sql.of(
                "((",
                Sql.list(pairs.stream().map(pair -> pair.outer().sql()).toList()),
                ") IN (SELECT ",
                Sql.list(pairs.stream().map(pair -> pair.inner().sql()).toList()),
                matching(dice.percent(50) ? condition() : restrictions.on(inner)),
                "))");
    }

    /** The order often starts at a bound, which makes it an as-of join. */
    private Sql firstRows(int most) {
        Pair pair = pair();
        Sql condition = switch (dice.between(0, 4)) {
            case 0 -> equality();
            case 1 -> condition();
            case 2 -> keyed(Sql.of(bound(pair), " AND ", bound(pair)));
            default -> keyed(bound(pair));
        };
        Sql first = dice.percent(85) ? pair.inner().sql() : Sql.of("abs(i.id - o.id)");
        return Sql.of(
                "SELECT i.id",
                matching(condition),
                " ORDER BY ",
                expressions.directed(first),
                ", ",
                expressions.directed(Sql.of("i.id")),
                " LIMIT " + dice.between(1, most),
                dice.percent(20) ? Sql.optional(" OFFSET " + dice.between(1, 2)) : Sql.NOTHING);
    }

    private Sql matching(Sql condition) {
        return Sql.of(" FROM " + innerTable.name() + " i WHERE ", condition);
    }

    private Sql condition() {
        Sql main = dice.percent(65) ? range() : Sql.of("(", Sql.list(" OR ", dice.several(2, 3, this::arm), true), ")");
        return keyed(main);
    }

    private Sql keyed(Sql condition) {
        List<Sql> conjuncts = new ArrayList<>(List.of(condition));
        if (dice.percent(50)) {
            conjuncts.add(dice.percent(50) ? Sql.of("o.k = i.k") : equality());
        }
        if (dice.percent(20)) {
            conjuncts.add(restrictions.on(dice.percent(70) ? inner : outer));
        }
        return Sql.list(" AND ", conjuncts, true);
    }

    private Sql arm() {
        return switch (dice.between(0, 6)) {
            case 0 -> range();
            case 1 -> restrictions.on(dice.percent(50) ? inner : outer);
            case 2 -> Sql.of(equality(), " AND ", bound(pair()));
            case 3 -> Sql.of("i.k <> 0 AND o.id = i.id / i.k AND o.id + i.k > 0");
            default -> equality();
        };
    }

    private Sql range() {
        String width = dice.pick("0", "3", "i.k", "i.id % 40");
        return switch (dice.between(0, 7)) {
            case 0 -> bound(pair());
            case 1 -> Sql.of("o.id BETWEEN i.id - " + width + " AND i.id + 1");
            case 2 -> Sql.of("o.id < i.id + " + width + " AND i.id < o.id + o.k");
            case 3 ->
                Sql.of(
                        dice.pick("o.id <@ ", "int4range(o.id, o.id + o.k) && ", "int4range(o.id, o.id + o.k) @> "),
                        "int4range(i.id, i.id + " + width + ")");
            case 4 ->
                Sql.of("(to_timestamp(o.id), to_timestamp(o.id + 1 - o.k)) OVERLAPS (to_timestamp(i.id), (" + width
                        + " - 2) * interval '1 second')");
            case 5 -> {
                Pair pair = pair();
                Term open = dice.percent(70) ? pair.inner() : pair.outer();
                yield Sql.of(bound(pair()), " AND (", open.sql(), " IS NULL OR ", bound(pair), ")");
            }
            default -> Sql.list(" AND ", dice.several(2, 3, () -> bound(pair())), true);
        };
    }

    private Sql bound(Pair pair) {
        return Sql.of(
                pair.inner().sql(),
                dice.pick(" < ", " <= ", " > ", " >= "),
                pair.outer().sql());
    }

    private Sql equality() {
        Pair pair = pair();
        return Sql.of(
                pair.outer().sql(),
                dice.percent(90) ? " = " : " IS NOT DISTINCT FROM ",
                pair.inner().sql());
    }

    private Pair pair() {
        while (true) {
            Pair pair = new Pair(dice.pick(outer), dice.pick(inner));
            Type first = pair.outer().type();
            Type second = pair.inner().type();
            if (first == second ? first != Type.BOOLEAN : first.isNumber() && second.isNumber() && dice.percent(20)) {
                return pair;
            }
        }
    }
}
