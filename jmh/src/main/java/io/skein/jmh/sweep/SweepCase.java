package io.skein.jmh.sweep;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One piece of work that the sweep times.
 *
 * @param name its kind, a colon, and what it does, such as {@code aggregate: sum(int4)}
 * @param preparation statements that run before each execution, and are not timed
 */
record SweepCase(String name, List<String> preparation, Work work) {
    private static final Map<String, SweepCase> ALL = Stream.of(
                    FunctionCases.all(), StatementCases.all(), ClientCases.all())
            .flatMap(Function.identity())
            .collect(Collectors.toMap(SweepCase::name, Function.identity(), (first, same) -> first));

    /** What is timed. It hands the values that it reads to the sink, so that no read can be optimized away. */
    interface Work {
        void run(Contestant contestant, Consumer<Object> sink) throws SQLException;
    }

    static SweepCase query(String name, String sql) {
        return new SweepCase(name, List.of(), (contestant, sink) -> contestant.read(sql, sink));
    }

    static SweepCase write(String name, List<String> preparation, String sql) {
        return new SweepCase(
                name, preparation, (contestant, sink) -> contestant.client().execute(sql));
    }

    static List<String> names() {
        return ALL.keySet().stream().sorted().toList();
    }

    static SweepCase named(String name) {
        SweepCase found = ALL.get(name);
        if (found == null) {
            throw new IllegalArgumentException("the sweep has no case \"" + name + "\"");
        }
        return found;
    }

    void prepare(Contestant contestant) throws SQLException {
        for (String sql : preparation) {
            contestant.client().execute(sql);
        }
    }
}
