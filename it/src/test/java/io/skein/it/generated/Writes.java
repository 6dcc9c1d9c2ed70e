package io.skein.it.generated;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Generates writes, and transactions and savepoints around them. What lasts leaves the same digits in every database, and
 * keeps ids unique even where no constraint does.
 */
final class Writes {
    /** The ids that a table starts with are closer to zero, and each write that needs new ones takes its own multiple. */
    private static final int ID_SPACING = 200_000;

    private final Dice dice;
    private final Definitions definitions;
    private final List<Table> tables;
    private final Function<Scope, Sql> conditions;
    private final Restrictions restrictions;
    private boolean inTransaction;
    private int savepoints;
    private int lastOffset;

    Writes(Dice dice, Definitions definitions, List<Table> tables, Function<Scope, Sql> conditions) {
        this.dice = dice;
        this.definitions = definitions;
        this.tables = tables;
        this.conditions = conditions;
        this.restrictions = new Restrictions(dice);
    }

    List<Trial> next() {
        Table table = dice.pick(tables);
        if (dice.percent(30)) {
            return List.of(Trial.command(control()));
        }
        if (dice.percent(8)) {
            return List.of(Trial.command(dice.percent(70) ? definitions.index(table) : "ANALYZE " + table.name()));
        }
        if (dice.percent(75)) {
            return List.of(lasting(table), contents(table));
        }
        return List.of(
                Trial.command(inTransaction ? "SAVEPOINT sweeping" : "BEGIN"),
                sweeping(table),
                contents(table),
                Trial.command(inTransaction ? "ROLLBACK TO sweeping" : "ROLLBACK"));
    }

    private String control() {
        if (!inTransaction || dice.percent(30)) {
            savepoints = 0;
            inTransaction = !inTransaction;
            return inTransaction
                    ? dice.pick("BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ", "BEGIN ISOLATION LEVEL SERIALIZABLE")
                    : dice.pick("COMMIT", "COMMIT", "ROLLBACK");
        }
        if (savepoints == 0 || dice.percent(35)) {
            return "SAVEPOINT s" + ++savepoints;
        }
        savepoints = dice.between(1, savepoints);
        return dice.percent(70) ? "ROLLBACK TO s" + savepoints : "RELEASE s" + savepoints--;
    }

    private Trial lasting(Table table) {
        String name = table.name();
        Sql some = Sql.of(
                " WHERE ",
                restrictions.on(table.as(name).terms()),
                dice.pick("", " AND id % 3 = 1", " AND id % 50 = 7"));
        Sql original = Sql.of(some, " AND abs(id) < " + ID_SPACING / 2);
        return switch (dice.between(0, 9)) {
            case 0 -> write(Sql.of("INSERT INTO " + name + " VALUES ", rows(table, newOffset())), table);
            case 1 -> write(Sql.of("INSERT INTO " + name + " VALUES ", rows(table, 0), onConflict(table)), table);
            case 2 -> write(Sql.of(copy(table, newOffset()), original), table);
            case 3 -> write(Sql.of(copy(table, dice.between(0, 3)), original, onConflict(table)), table);
            case 4 -> write(Sql.of("UPDATE " + name + " SET id = id + " + newOffset(), original), table);
            case 5 ->
                write(Sql.of("DELETE FROM " + name, some, " AND id % 4 = " + dice.between(0, 3)), table)
                        .repeated(dice);
            // So many rows of a large table are changed by column.
            case 6 ->
                write(Sql.of("UPDATE " + name + " SET ", assignment(table), dice.pick("", " WHERE id % 3 = 1")), table);
            case 7 -> Trial.write(merge(table), Rigor.LOOSE);
            default ->
                write(Sql.of("UPDATE " + name + " SET ", assignment(table), some), table)
                        .repeated(dice);
        };
    }

    /** Only the source's negative ids are inserted, each under a new id. */
    private Sql merge(Table table) {
        String name = table.name();
        return Sql.of(
                "MERGE INTO " + name + " USING generate_series(-2, " + dice.pick("9", "3000") + ") s (source) ON "
                        + name + ".id = source WHEN MATCHED AND source % 7 = 3 THEN DELETE WHEN MATCHED",
                Sql.optional(" AND ", restrictions.on(table.as(name).terms())),
                " THEN UPDATE SET ",
                assignment(table),
                " WHEN NOT MATCHED AND source < 0 THEN INSERT VALUES "
                        + Schema.row(dice, table, newOffset()).replaceFirst("\\(", "(source + "));
    }

    /** One that may empty the table, and so is rolled back. */
    private Trial sweeping(Table table) {
        String name = table.name();
        if (dice.percent(8)) {
            return Trial.command("TRUNCATE " + name);
        }
        Table other = dice.pick(tables);
        boolean deletes = dice.percent(40);
        Sql change = deletes ? Sql.of("DELETE FROM " + name) : Sql.of("UPDATE " + name + " SET ", assignment(table));
        Sql rest = dice.percent(65)
                ? Sql.optional(" WHERE ", conditions.apply(table.as(name)))
                : Sql.of(
                        deletes ? " USING " : " FROM ",
                        other.name() + " o WHERE o.id = " + name + dice.pick(".k", ".id"),
                        Sql.optional(
                                " AND ",
                                restrictions.on(
                                        table.as(name).join(other.as("o")).terms())));
        return write(Sql.of(change, rest), table);
    }

    private Trial write(Sql sql, Table table) {
        return Trial.write(
                dice.percent(40) ? Sql.of(sql, Sql.optional(" RETURNING " + table.name() + ".*")) : sql, Rigor.LOOSE);
    }

    private Sql rows(Table table, int offset) {
        int first = offset + dice.between(0, 12);
        return Sql.list(
                ", ",
                IntStream.range(first, first + dice.between(1, 4))
                        .mapToObj(id -> Sql.of(Schema.row(dice, table, id)))
                        .toList(),
                true);
    }

    private static String copy(Table table, int offset) {
        return "INSERT INTO " + table.name() + " SELECT " + offset + " + " + table.columnNames() + " FROM "
                + table.name();
    }

    private Sql onConflict(Table table) {
        String column = dice.pick(table.columnsAfterKey()).name();
        Sql action = dice.percent(30)
                ? Sql.of("NOTHING")
                : Sql.of(
                        "UPDATE SET " + column + " = excluded." + column,
                        dice.percent(40)
                                ? Sql.optional(
                                        " WHERE ",
                                        restrictions.on(table.as(table.name()).terms()))
                                : "");
        // Whether a unique code collides would depend on the order of the rows.
        return Sql.of(" ON CONFLICT (id) DO ", column.equals("code") ? "NOTHING" : action);
    }

    private Sql assignment(Table table) {
        Column column = dice.pick(table.columnsAfterKey());
        if (dice.percent(15)) {
            return Sql.of("k = (" + table.name() + ".k + " + table.name() + ".id) % 5");
        }
        return Sql.of(
                column.name() + " = ",
                dice.percent(15) ? "NULL" : column.in(table.name()).literal(dice));
    }

    /** Every value of a table, in a few rows. */
    private static Trial contents(Table table) {
        String digest = "sum(ascii(md5(concat_ws('|', " + table.columnNames() + "))))";
        return Trial.query(
                Sql.of("SELECT id % 16, count(*), " + digest + " FROM " + table.name() + " GROUP BY 1"), Rigor.VALUES);
    }

    private int newOffset() {
        lastOffset += ID_SPACING;
        return lastOffset;
    }
}
