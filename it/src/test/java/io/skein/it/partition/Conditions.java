package io.skein.it.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Makes random conditions on the key columns, with values that are known at each of the stages of pruning. */
final class Conditions {
    private static final List<String> COMPARISONS = List.of("=", "=", "<", "<=", ">", ">=", "<>");

    private final Random random;
    private final List<Integer> parameters = new ArrayList<>();

    Conditions(Random random) {
        this.random = random;
    }

    /** The values for the question marks so far. */
    List<Integer> parameters() {
        return parameters;
    }

    String next(int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(6)) {
            case 1, 2 -> "(" + next(depth - 1) + " AND " + next(depth - 1) + ")";
            case 3 -> "(" + next(depth - 1) + " OR " + next(depth - 1) + ")";
            case 4 -> "NOT " + next(depth - 1);
            default -> "(" + test(KeyColumn.values()[random.nextInt(KeyColumn.values().length)]) + ")";
        };
    }

    private String test(KeyColumn column) {
        String comparison = COMPARISONS.get(random.nextInt(COMPARISONS.size()));
        String not = random.nextBoolean() ? " NOT" : "";
        return switch (random.nextInt(10)) {
            case 0 -> column + " IS" + not + " NULL";
            case 1 -> column + not + " IN (" + list(column) + ")";
            case 2 -> column + not + " BETWEEN " + value(column) + " AND " + value(column);
            case 3 ->
                column + " " + comparison + (random.nextBoolean() ? " ANY" : " ALL") + " (ARRAY[" + list(column) + "])";
            case 4 -> column + " IS" + not + " DISTINCT FROM " + value(column);
            case 5 -> value(column) + " " + comparison + " " + column;
            case 6 -> column + " IN (SELECT " + column + " FROM plain WHERE id < " + random.nextInt(4) + ")";
            default -> column + " " + comparison + " " + value(column);
        };
    }

    private String list(KeyColumn column) {
        return value(column) + ", " + value(column) + ", " + value(column);
    }

    private String value(KeyColumn column) {
        String constant = column.comparand(random);
        int stage = random.nextInt(6);
        if (stage == 0) {
            parameters.add(random.nextInt(8));
            return "CASE WHEN ? > 0 THEN " + constant + " END";
        }
        return stage == 1 ? "(SELECT " + constant + " FROM plain WHERE id = 0)" : constant;
    }
}
