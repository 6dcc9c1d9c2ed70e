package io.skein.it.partition;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes a table {@code t} that is partitioned at random, and holds the rows of {@code plain} that fit. */
final class Layout {
    private final Random random;
    private final List<String> statements = new ArrayList<>();
    private int tables;

    private Layout(Random random) {
        this.random = random;
    }

    /** Every row has a partition, since each level has a default one or all its remainders. */
    static List<String> create(Random random) {
        Layout layout = new Layout(random);
        layout.partitioned("t", "CREATE TABLE t (LIKE plain)", 0);
        return layout.statements;
    }

    private void partitioned(String name, String create, int depth) {
        List<KeyColumn> key = new ArrayList<>(List.of(KeyColumn.values()));
        Collections.shuffle(key, random);
        String strategy = List.of("RANGE", "RANGE", "LIST", "HASH").get(random.nextInt(4));
        List<KeyColumn> columns = key.subList(0, strategy.equals("LIST") ? 1 : 1 + random.nextInt(2));
        statements.add(create + " PARTITION BY " + strategy
                + columns.stream().map(KeyColumn::name).collect(Collectors.joining(", ", " (", ")")));
        List<String> bounds = switch (strategy) {
            case "RANGE" -> ranges(columns);
            case "LIST" -> lists(columns.get(0));
            default -> List.of(hash(2, 0), hash(4, 1), hash(8, 3), hash(8, 7));
        };
        bounds.forEach(bound -> partition(name, bound, depth));
    }

    private void partition(String parent, String bound, int depth) {
        String name = "t_" + tables++;
        String create = "CREATE TABLE " + name + " PARTITION OF " + parent + " " + bound;
        int choice = random.nextInt(6);
        if (choice == 0 && depth < 2) {
            partitioned(name, create, depth + 1);
        } else if (choice == 1) {
            statements.add("CREATE TABLE " + name + " (d date, s varchar(12), id int, n numeric, i int)");
            statements.add("ALTER TABLE " + parent + " ATTACH PARTITION " + name + " " + bound);
        } else {
            statements.add(create);
        }
    }

    private List<String> ranges(List<KeyColumn> key) {
        List<String> edges = new ArrayList<>(List.of(String.join(", ", Collections.nCopies(key.size(), "MINVALUE"))));
        for (int value = random.nextInt(3); value < KeyColumn.VALUES; value += 1 + random.nextInt(3)) {
            String first = key.get(0).literal(value);
            if (key.size() == 1) {
                edges.add(first);
            } else {
                edges.add(first + ", "
                        + (random.nextBoolean() ? "MINVALUE" : key.get(1).literal(random.nextInt(5))));
                edges.add(first + ", "
                        + (random.nextBoolean() ? "MAXVALUE" : key.get(1).literal(5 + random.nextInt(5))));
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

    private List<String> lists(KeyColumn key) {
        List<String> values = new ArrayList<>(List.of("NULL"));
        IntStream.range(0, KeyColumn.VALUES).mapToObj(key::literal).forEach(values::add);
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
