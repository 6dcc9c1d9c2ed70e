package io.skein.it.generated;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * A statement to compare, which may be run several times with different values.
 *
 * @param writes whether later statements depend on it
 * @param runs the literals to replace in each run
 */
record Trial(Sql sql, Rigor rigor, boolean writes, List<Map<Sql, Sql>> runs) {
    static Trial query(Sql sql, Rigor rigor) {
        return new Trial(sql, rigor, false, List.of(Map.of()));
    }

    static Trial write(Sql sql, Rigor rigor) {
        return new Trial(sql, rigor, true, List.of(Map.of()));
    }

    static Trial command(String sql) {
        return write(Sql.of(sql), Rigor.EXACT);
    }

    /** With two more runs, since it is the second that makes a shared plan and the third that finds it. */
    Trial repeated(Dice dice) {
        return new Trial(sql, rigor, writes, List.of(Map.of(), sql.withOtherValues(dice), sql.withOtherValues(dice)));
    }

    /** The different texts of its runs, after some pieces have been replaced in all of them. */
    List<String> texts(Map<Sql, Sql> replaced) {
        return runs.stream()
                .map(run -> {
                    Map<Sql, Sql> both = new IdentityHashMap<>(run);
                    both.putAll(replaced);
                    return sql.text(both);
                })
                .distinct()
                .toList();
    }
}
