package io.skein.it.generated;

import io.skein.it.partition.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Generates the statements that create tables, plain or partitioned, and indexes. */
final class Definitions {
    private static final int MOST_BOUNDS = 6;

    private final Dice dice;
    private final Session postgres;

    /** Tables that are partitioned with this seed get the same bounds, so that they can be joined partition by partition. */
    private final int sharedSeed;

    Definitions(Dice dice, Session postgres) {
        this.dice = dice;
        this.postgres = postgres;
        this.sharedSeed = dice.between(0, 1_000_000);
    }

    /** The statements are one text, since a table with only some of its hash partitions takes other rows than PostgreSQL's. */
    String create(Table table, int partitionedPercent) {
        List<String> definitions =
                new ArrayList<>(table.columns().stream().map(Column::definition).toList());
        boolean keyed = dice.percent(50);
        if (keyed) {
            definitions.add("PRIMARY KEY (id)");
        }
        if (!dice.percent(partitionedPercent)) {
            return Layout.createTable(table.name(), definitions);
        }
        boolean shares = dice.percent(40);
        Random random = new Random(shares ? sharedSeed : dice.between(0, 1_000_000));
        List<Column> columns =
                keyed ? table.columns().subList(0, 1) : shares ? table.columns().subList(1, 2) : table.columns();
        List<Layout.Key> keys = columns.stream()
                .map(column -> key(column, random))
                .filter(key -> key.literals().size() > 1)
                .toList();
        return keys.isEmpty()
                ? Layout.createTable(table.name(), definitions)
                : String.join(";\n", Layout.create(random, table.name(), definitions, keys, 1 + random.nextInt(3)));
    }

    String index(Table table) {
        List<String> keys = dice.several(
                1,
                3,
                () -> dice.pick(table.columns()).name()
                        + dice.pick("", "", "", " DESC", " NULLS FIRST", " DESC NULLS LAST"));
        return "CREATE INDEX ON " + table.name() + " (" + dice.pick("", "", "", "(k % 5), ", "(id % 3) DESC, ")
                + String.join(", ", keys) + ")"
                + dice.pick(
                        "",
                        "",
                        "",
                        " INCLUDE (k)",
                        " WHERE k > 0",
                        " WHERE id % 3 = 1",
                        " WHERE " + dice.pick(table.columns()).name() + " IS NOT NULL");
    }

    private Layout.Key key(Column column, Random random) {
        String values = Stream.generate(() ->
                        column.samples().get(random.nextInt(column.samples().size())))
                .limit(MOST_BOUNDS)
                .map(value -> "('" + value + "'::" + column.declared() + ")")
                .collect(Collectors.joining(", "));
        List<String> ascending =
                postgres.values("SELECT quote_literal(v) FROM (VALUES " + values + ") s(v) GROUP BY v ORDER BY v");
        return new Layout.Key(column.name(), ascending);
    }
}
