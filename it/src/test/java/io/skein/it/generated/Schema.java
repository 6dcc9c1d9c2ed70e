package io.skein.it.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A few small tables with NULLs, duplicates and edge values, and perhaps a large one that repeats the first.
 *
 * @param statements create and fill them, a row at a time so that a failure's data can be shrunk
 */
record Schema(List<Table> tables, Optional<Table> large, List<String> statements) {
    static Schema generate(Dice dice, int largeCopies) {
        List<Table> tables = new ArrayList<>();
        List<String> statements = new ArrayList<>();
        for (String name : List.of("p", "q", "r", "u")) {
            List<Type> types =
                    Scope.concat(List.of(Type.INTEGER, Type.INTEGER), dice.several(3, 7, () -> Type.any(dice)));
            List<String> columns = IntStream.range(0, types.size())
                    .mapToObj(i ->
                            i == 0 ? "id" : i == 1 ? "k" : "" + types.get(i).letter() + i)
                    .toList();
            Table table = new Table(name, columns, types, true);
            tables.add(table);
            define(
                    dice,
                    table,
                    tables.size() == 1 || dice.percent(85) ? dice.between(5, 16) : dice.between(0, 1),
                    statements);
        }
        if (largeCopies == 0) {
            return new Schema(tables, Optional.empty(), statements);
        }
        Table first = tables.get(0);
        defineLarge(dice, first.columns(), largeCopies, statements);
        return new Schema(tables, Optional.of(new Table("big", first.columns(), first.types(), true)), statements);
    }

    /** It is loaded in bulk, so its columns are encoded, and may then get newer versions, deletions and indexes. */
    private static void defineLarge(Dice dice, List<String> columns, int copies, List<String> statements) {
        List<String> others = columns.subList(2, columns.size());
        String rows = "SELECT id + 16 * n AS id, k + n %% %d AS k, %s"
                .formatted(dice.pick(List.of(1, 7, 5000)), String.join(", ", others));
        statements.add("CREATE TABLE big AS " + rows + " FROM generate_series(0, " + copies + ") n, p");
        Stream.of(
                        "CREATE INDEX ON big (" + dice.pick(columns) + ", id)",
                        "UPDATE big SET k = k + 1, " + dice.pick(others) + " = NULL WHERE id % 97 = 0",
                        "DELETE FROM big WHERE id % 13 = 0 OR id BETWEEN 2000 AND 6000",
                        "INSERT INTO big " + rows + " FROM generate_series(-3, -1) n, p",
                        "CREATE UNIQUE INDEX ON big (id)")
                .filter(statement -> dice.percent(50))
                .forEach(statements::add);
    }

    private static void define(Dice dice, Table table, int rows, List<String> statements) {
        StringJoiner columns = new StringJoiner(", ");
        columns.add("id int" + dice.pick("", " NOT NULL", " PRIMARY KEY", " PRIMARY KEY"));
        int[] nullPercents = new int[table.types().size()];
        for (int i = 1; i < nullPercents.length; i++) {
            nullPercents[i] = dice.pick(List.of(0, 0, 15, 15, 15, 50));
            String constraint = nullPercents[i] == 0 && dice.percent(50) ? " NOT NULL" : "";
            columns.add(table.columns().get(i) + " " + table.types().get(i).columnType(dice) + constraint);
        }
        statements.add("CREATE TABLE " + table.name() + " (" + columns + ")");
        for (int row = 0; row < rows; row++) {
            StringJoiner values = new StringJoiner(", ").add(String.valueOf(row * 7 % 16));
            for (int i = 1; i < nullPercents.length; i++) {
                values.add(
                        dice.percent(nullPercents[i])
                                ? "NULL"
                                : table.types().get(i).value(dice));
            }
            statements.add("INSERT INTO " + table.name() + " VALUES (" + values + ")");
        }
        if (dice.percent(40)) {
            List<String> keys = dice.several(1, 2, () -> dice.pick(table.columns()) + dice.pick("", "", " DESC"));
            statements.add("CREATE INDEX ON " + table.name() + " (" + String.join(", ", keys) + ")");
        }
    }
}
