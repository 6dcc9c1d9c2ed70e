package io.skein.it.generated;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A few small tables with NULLs, duplicates and edge values, and perhaps a large one that repeats the first.
 *
 * @param statements create and fill them, a row at a time so that a failure's data can be shrunk
 */
record Schema(List<Table> tables, Optional<Table> large, List<String> statements) {
    private static final int IDS = 16;
    private static final int LARGE_COPIES = 1500;

    static Schema generate(Dice dice, Definitions definitions, boolean hasLarge) {
        List<Table> tables = new ArrayList<>();
        List<String> statements = new ArrayList<>();
        int partitionedPercent = dice.pick(List.of(0, 30, 80));
        for (String name : List.of("p", "q", "r", "u")) {
            Table table = table(dice, name);
            statements.add(definitions.create(table, partitionedPercent));
            int rows = tables.isEmpty() || dice.percent(85) ? dice.between(5, IDS) : dice.between(0, 1);
            IntStream.range(0, rows)
                    .forEach(row ->
                            statements.add("INSERT INTO " + name + " VALUES " + row(dice, table, row * 7 % IDS)));
            statements.addAll(dice.several(0, 2, () -> definitions.index(table)));
            tables.add(table);
        }
        Optional<Table> large =
                Optional.of(new Table("big", tables.get(0).columns(), true)).filter(table -> hasLarge);
        large.ifPresent(table -> statements.addAll(defineLarge(dice, definitions, table)));
        return new Schema(tables, large, statements);
    }

    static String row(Dice dice, Table table, int id) {
        return table.columnsAfterKey().stream()
                .map(column -> column.nullable() && dice.percent(20) ? "NULL" : "'" + dice.pick(column.samples()) + "'")
                .collect(Collectors.joining(", ", "(" + id + ", ", ")"));
    }

    private static Table table(Dice dice, String name) {
        List<Column> columns = new ArrayList<>(List.of(Column.of("id", Type.INTEGER, "int", dice.percent(50))));
        for (Type type : Scope.concat(List.of(Type.INTEGER), dice.several(3, 7, () -> Type.any(dice)))) {
            String column = columns.size() == 1 ? "k" : "" + type.letter() + columns.size();
            columns.add(Column.of(column, type, type.columnType(dice), dice.percent(75)));
        }
        return new Table(name, columns, true);
    }

    /** It is loaded in bulk, so its columns are encoded, and may then get newer versions, deletions and indexes. */
    private static List<String> defineLarge(Dice dice, Definitions definitions, Table table) {
        String insert = "INSERT INTO big SELECT "
                + table.columnNames()
                        .replace("id, k", "id + " + IDS + " * n, k % 20000 + n % " + dice.pick("1", "7", "5000"))
                + " FROM p, generate_series(%d, %d) n";
        Stream<String> changes = Stream.of(
                definitions.index(table),
                "UPDATE big SET k = k + 1 WHERE id % 97 = 0",
                "DELETE FROM big WHERE id % 13 = 0 OR id BETWEEN 2000 AND 6000",
                insert.replace("%d, %d", "-3, -1"));
        return Scope.concat(
                List.of(definitions.create(table, 30), insert.replace("%d, %d", "0, " + LARGE_COPIES)),
                changes.filter(statement -> dice.percent(50)).toList());
    }
}
