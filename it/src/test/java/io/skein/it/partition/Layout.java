package io.skein.it.partition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** Makes a table that is partitioned at random. Every row has a partition: each level has a default one or all its remainders. */
public final class Layout {
    private final Random random;
    private final String table;
    private final List<String> definitions;
    private final List<Key> keys;
    private final int mostLevels;
    private final List<String> statements = new ArrayList<>();
    private int tables;

    /**
     * A column to partition by.
     *
     * @param literals at least two values for bounds, in ascending order
     */
    public record Key(String name, List<String> literals) {}

    private Layout(Random random, String table, List<String> definitions, List<Key> keys, int mostLevels) {
        this.random = random;
        this.table = table;
        this.definitions = definitions;
        this.keys = keys;
        this.mostLevels = mostLevels;
    }

    /** The statements that create a table with these definitions of columns. */
    public static List<String> create(
            Random random, String table, List<String> definitions, List<Key> keys, int mostLevels) {
        Layout layout = new Layout(random, table, definitions, keys, mostLevels);
        layout.partitioned(table, createTable(table, definitions), 1);
        return layout.statements;
    }

    public static String createTable(String name, List<String> definitions) {
        return "CREATE TABLE " + name + " (" + String.join(", ", definitions) + ")";
    }

    private void partitioned(String name, String create, int level) {
        List<Key> key = new ArrayList<>(keys);
        Collections.shuffle(key, random);
        String strategy = List.of("RANGE", "RANGE", "LIST", "HASH").get(random.nextInt(4));
        List<Key> columns = key.subList(0, strategy.equals("LIST") ? 1 : 1 + random.nextInt(Math.min(2, key.size())));
        statements.add(create + " PARTITION BY " + strategy
                + columns.stream().map(Key::name).collect(Collectors.joining(", ", " (", ")")));
        List<String> bounds = switch (strategy) {
            case "RANGE" -> ranges(columns);
            case "LIST" -> lists(columns.get(0));
            default -> List.of(hash(2, 0), hash(4, 1), hash(8, 3), hash(8, 7));
        };
        bounds.forEach(bound -> partition(name, bound, level));
    }

    private void partition(String parent, String bound, int level) {
        String name = table + "_" + tables++;
        String create = "CREATE TABLE " + name + " PARTITION OF " + parent + " " + bound;
        int choice = random.nextInt(6);
        if (choice == 0 && level < mostLevels) {
            partitioned(name, create, level + 1);
        } else if (choice == 1) {
            List<String> reordered = new ArrayList<>(definitions);
            Collections.reverse(reordered);
            statements.add(createTable(name, reordered));
            statements.add("ALTER TABLE " + parent + " ATTACH PARTITION " + name + " " + bound);
        } else {
            statements.add(create);
        }
    }

    private List<String> ranges(List<Key> key) {
        List<String> edges = new ArrayList<>(List.of(String.join(", ", Collections.nCopies(key.size(), "MINVALUE"))));
        for (int value = random.nextInt(3); value < key.get(0).literals().size(); value += 1 + random.nextInt(3)) {
            String first = key.get(0).literals().get(value);
            if (key.size() == 1) {
                edges.add(first);
            } else {
                List<String> second = key.get(1).literals();
                int half = second.size() / 2;
                edges.add(first + ", " + (random.nextBoolean() ? "MINVALUE" : second.get(random.nextInt(half))));
                edges.add(first + ", " + (random.nextBoolean() ? "MAXVALUE" : second.get(half + random.nextInt(half))));
            }
        }
        edges.add(edges.get(0).replace("MIN", "MAX"));
        List<String> bounds = new ArrayList<>(List.of("DEFAULT"));
        for (int edge = 1; edge < edges.size(); edge++) {
            if (random.nextInt(5) > 0) {
                bounds.add("FOR VALUES FROM (" + edges.get(edge - 1) + ") TO (" + edges.get(edge) + ")");
            }
        }
        Collections.shuffle(bounds, random);
        return bounds;
    }

    private List<String> lists(Key key) {
        List<String> values = new ArrayList<>(List.of("NULL"));
        values.addAll(key.literals());
        Collections.shuffle(values, random);
        List<String> bounds = new ArrayList<>(List.of("DEFAULT"));
        int most = 1 + random.nextInt(3);
        for (int first = random.nextInt(3); first + most <= values.size(); first += most) {
            bounds.add("FOR VALUES IN (" + String.join(", ", values.subList(first, first + 1 + random.nextInt(most)))
                    + ")");
        }
        return bounds;
    }

    private static String hash(int modulus, int remainder) {
        return "FOR VALUES WITH (MODULUS " + modulus + ", REMAINDER " + remainder + ")";
    }
}
