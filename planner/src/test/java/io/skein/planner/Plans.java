package io.skein.planner;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.PartitionBound;
import io.skein.core.catalog.PartitionKey;
import io.skein.core.catalog.PartitionOf;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableStatistics;
import io.skein.core.function.Environment;
import io.skein.core.plan.Plan;
import io.skein.core.setting.Setting;
import io.skein.core.setting.Settings;
import io.skein.core.source.Externals;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import io.skein.planner.bind.Binder;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.sql.parse.ParsedStatement;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.syntax.Plannable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Plans queries for three workers, against tables that exist only as statistics.
 *
 * <p>The tables are {@code big} and {@code keyed} (ten million rows), {@code mid} (100,000) and {@code tiny} (100).
 * Each has the integer columns {@code id} (all different), {@code k} (100,000 values) and {@code g} (ten values), of
 * which only {@code id} is NOT NULL, and a date {@code day}. Only {@code keyed} has indexes: its primary key
 * {@code id}, and one on {@code (k, g)}. The table {@code ranged} is like {@code big}, in ten partitions by {@code id}, with an index on {@code k}.
 */
public final class Plans {
    private static final Map<String, Long> ROWS =
            Map.of("big", 10_000_000L, "keyed", 10_000_000L, "ranged", 10_000_000L, "mid", 100_000L, "tiny", 100L);
    private static final Catalog CATALOG = withRanged(Catalog.EMPTY)
            .with(table(1, "big"))
            .with(table(2, "mid"))
            .with(table(3, "tiny"))
            .with(table(4, "keyed")
                    .withIndexes(List.of(
                            index(5, "keyed_pkey", IndexDefinition.Kind.PRIMARY_KEY, 0),
                            index(6, "keyed_k_g", IndexDefinition.Kind.PLAIN, 1, 2))));

    /** Makes every plan serial. */
    public static final String SERIAL = "max_parallel_workers_per_gather=0";

    private Plans() {}

    /** @param shape as {@link Shape} spells it */
    public static void assertPlan(String shape, String sql, String... settings) {
        assertEquals(shape, Shape.of(plan(sql, settings)), sql);
    }

    /** @param settings each as {@code name=value} */
    public static Plan plan(String sql, String... settings) {
        Settings values = Settings.DEFAULTS;
        for (String setting : settings) {
            int equals = setting.indexOf('=');
            values = values.with(Setting.named(setting.substring(0, equals)), setting.substring(equals + 1));
        }
        ParsedStatement parsed = Parser.parse(sql, true).get(0);
        Sessionless environment = new Sessionless(values);
        BoundStatement bound = new Binder(CATALOG, new Externals(), List.of("public"), environment)
                .bind(
                        (Plannable) parsed.statement(),
                        Collections.nCopies(parsed.parameterCount(), BuiltinTypes.BIGINT));
        return new Planner(CATALOG, Plans::statistics, environment, 3)
                .plan(bound)
                .root();
    }

    private static Catalog withRanged(Catalog start) {
        Catalog catalog = start.with(table(7, "ranged")
                .withPartitionKey(new PartitionKey(PartitionKey.Strategy.RANGE, List.of(0)))
                .withIndexes(List.of(new IndexDefinition(
                        8,
                        new QualifiedName("public", "ranged_k"),
                        7,
                        List.of(SortKey.ascending(1)),
                        IndexDefinition.Kind.PLAIN))));
        KeyEncoder keys = new KeyEncoder(List.of(BuiltinTypes.INTEGER), List.of(SortKey.ascending(0)));
        for (long i = 0; i < 10; i++) {
            PartitionBound bound = new PartitionBound.Range(
                    Bytes.wrap(keys.encodePrefix(List.of(i * 1_000_000))),
                    Bytes.wrap(keys.encodePrefix(List.of((i + 1) * 1_000_000))));
            catalog = catalog.with(table(100 + i, "ranged_" + i).withPartitionOf(new PartitionOf(7, bound, null)));
        }
        return catalog;
    }

    private static TableDefinition table(long id, String name) {
        List<ColumnDefinition> columns = List.of(
                column(0, "id", BuiltinTypes.INTEGER),
                column(1, "k", BuiltinTypes.INTEGER),
                column(2, "g", BuiltinTypes.INTEGER),
                column(3, "day", BuiltinTypes.DATE));
        return new TableDefinition(id, new QualifiedName("public", name), columns, List.of(), List.of(), List.of());
    }

    private static ColumnDefinition column(int id, String name, SqlType type) {
        return new ColumnDefinition(id, name, type, id == 0, null, ColumnDefinition.Identity.NONE, null);
    }

    private static IndexDefinition index(long id, String name, IndexDefinition.Kind kind, Integer... columns) {
        return new IndexDefinition(
                id,
                new QualifiedName("public", name),
                4,
                Stream.of(columns).map(SortKey::ascending).toList(),
                kind);
    }

    private static TableStatistics statistics(TableDefinition table) {
        long rows = ROWS.get(table.name().name());
        return new TableStatistics(
                rows,
                16 * rows,
                Stream.of(rows, Math.min(rows, 100_000), 10L, Math.min(rows, 1000))
                        .map(values -> new TableStatistics.Column(values, 0, 4, 1L, values))
                        .toList());
    }

    private record Sessionless(Settings settings) implements Environment {
        @Override
        public Zone timeZone() {
            return Zone.UTC;
        }

        @Override
        public long transactionStart() {
            throw new AssertionError("a plan must not hold the time");
        }

        @Override
        public long statementStart() {
            return transactionStart();
        }

        @Override
        public long nextValue(String sequence) {
            throw new AssertionError("planning must not touch a sequence");
        }

        @Override
        public long currentValue(String sequence) {
            return nextValue(sequence);
        }

        @Override
        public void setValue(String sequence, long value, boolean called) {
            nextValue(sequence);
        }

        @Override
        public void checkCancelled() {}
    }
}
