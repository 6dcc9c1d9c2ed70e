package io.skein.it.generated;

import io.skein.it.script.Variant;
import java.sql.SQLException;
import java.util.List;

/**
 * A way to run Skein.
 *
 * @param settings beyond those of the variant
 * @param binds whether literals become bind parameters
 */
record Subject(Variant variant, List<String> settings, boolean binds) {
    private static final List<String> SWITCHES = List.of(
            "enable_hashagg = off",
            "enable_sort = off",
            "enable_gathermerge = off",
            "enable_partition_pruning = off",
            "enable_partitionwise_aggregate = off",
            "enable_partitionwise_join = off",
            "plan_cache_mode = force_custom_plan",
            "plan_cache_mode = force_generic_plan",
            "plan_cache_mode = force_generic_plan",
            "work_mem = '256kB'",
            "debug_batch_size = 100");

    /** The defaults, one that binds, and one under strain. Colliding hashes would make a large table quadratic. */
    static List<Subject> choose(Dice dice, boolean small) {
        Variant calm = dice.pick(List.of(Variant.DEFAULT, Variant.NO_WORKERS, Variant.ONE_WORKER));
        Variant strained =
                dice.pick(List.of(Variant.SEVEN_WORKERS, Variant.TINY, small ? Variant.NAIVE : Variant.TINY));
        List<String> batches = small || strained != Variant.TINY
                ? List.of()
                : List.of("debug_batch_size = " + dice.pick("31", "64", "500"), "parallel_queue_size = '16kB'");
        return List.of(
                new Subject(Variant.DEFAULT, List.of(), false),
                new Subject(calm, dice.several(0, 1, () -> dice.pick(SWITCHES)), true),
                new Subject(strained, Scope.concat(batches, dice.several(0, 2, () -> dice.pick(SWITCHES))), false));
    }

    Session connect() throws SQLException {
        Session session = new Session(variant.connect(), binds);
        settings.forEach(setting -> session.require("SET " + setting));
        session.require("SET statement_timeout = '60s'");
        return session;
    }

    @Override
    public String toString() {
        return variant + (settings.isEmpty() ? "" : " with " + settings) + (binds ? ", literals bound" : "");
    }
}
