package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.PartitionBound;
import io.skein.core.catalog.PartitionKey;
import io.skein.core.catalog.PartitionOf;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.plan.partition.Overlaps;
import io.skein.core.type.builtin.OpaqueType;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.type.user.EnumLabels;
import io.skein.core.vector.Bytes;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Partitioning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the keys of partitioned tables, and the bounds of their partitions. */
final class Bounds {
    private static final int MAX_KEYS = 32;

    private final Workspace workspace;
    private final PartitionTree parent;
    private final List<ColumnDefinition> columns;
    private final KeyEncoder encoder;

    Bounds(Workspace workspace, TableDefinition parent) {
        this.workspace = workspace;
        this.parent = workspace.catalog().treeOf(parent);
        this.columns = Lists.map(this.parent.key(), parent::column);
        this.encoder = new KeyEncoder(
                Lists.map(columns, ColumnDefinition::type),
                IntStream.range(0, columns.size()).mapToObj(SortKey::ascending).toList());
    }

    /** The table as partitioned by a key, if one is written. */
    static TableDefinition partitioned(TableDefinition table, Partitioning.@Nullable Key written) {
        if (written == null) {
            return table;
        }
        if (written.columns().size() > MAX_KEYS) {
            throw SqlState.TOO_MANY_COLUMNS.error("cannot partition using more than %d columns", MAX_KEYS);
        }
        if (written.strategy() == PartitionKey.Strategy.LIST
                && written.columns().size() > 1) {
            throw SqlState.INVALID_OBJECT_DEFINITION.error(
                    "cannot use \"list\" partition strategy with more than one column");
        }
        List<ColumnDefinition> columns =
                Lists.map(written.columns(), key -> Indexes.column(table, key, "partitioning by an expression"));
        Indexes.requireIndexable(columns);
        OpaqueType.refuse("partitioning", Lists.map(columns, ColumnDefinition::type));
        return table.withPartitionKey(new PartitionKey(written.strategy(), Lists.map(columns, ColumnDefinition::id)));
    }

    /** The place of a new partition, which no other may overlap. */
    PartitionOf place(String name, Partitioning.Bound written) {
        PartitionBound bound = bound(name, written);
        PartitionTree other = Overlaps.find(parent.partitions(), bound);
        if (other != null) {
            String problem =
                    bound instanceof PartitionBound.Default ? "conflicts with existing default" : "would overlap";
            throw SqlState.INVALID_OBJECT_DEFINITION.error(
                    "partition \"%s\" %s partition \"%s\"",
                    name, problem, other.table().name().name());
        }
        return new PartitionOf(parent.table().id(), bound);
    }

    /** A place that was made while the first column of the key, an enum, had other keys for the same labels. */
    PartitionOf translate(PartitionOf place, EnumLabels old, EnumLabels respaced) {
        UnaryOperator<Bytes> translation = key -> {
            for (int at = 0; at < old.all().size(); at++) {
                byte[] start = encoder.encodePrefix(List.of(old.all().get(at).key()));
                if (key.length() >= start.length
                        && Arrays.equals(key.array(), 0, start.length, start, 0, start.length)) {
                    byte[] changed = key.array().clone();
                    System.arraycopy(
                            encoder.encodePrefix(List.of(respaced.all().get(at).key())), 0, changed, 0, start.length);
                    return Bytes.wrap(changed);
                }
            }
            return key;
        };
        PartitionBound bound = place.bound();
        if (bound instanceof PartitionBound.Range range) {
            bound = new PartitionBound.Range(translation.apply(range.from()), translation.apply(range.to()));
        } else if (bound instanceof PartitionBound.Values list) {
            bound = new PartitionBound.Values(Lists.map(list.values(), translation));
        }
        return new PartitionOf(place.parentId(), bound);
    }

    private PartitionBound bound(String name, Partitioning.Bound written) {
        PartitionKey.Strategy strategy = parent.strategy();
        if (written instanceof Partitioning.Range range && strategy == PartitionKey.Strategy.RANGE) {
            return range(name, range);
        }
        if (written instanceof Partitioning.Values list && strategy == PartitionKey.Strategy.LIST) {
            return new PartitionBound.Values(list.values().stream()
                    .map(value -> Bytes.wrap(encoder.encodePrefix(Collections.singletonList(datum(value, 0)))))
                    .distinct()
                    .sorted()
                    .toList());
        }
        if (written instanceof Partitioning.Hash hash && strategy == PartitionKey.Strategy.HASH) {
            return hash(hash);
        }
        if (written instanceof Partitioning.Default && strategy != PartitionKey.Strategy.HASH) {
            return new PartitionBound.Default();
        }
        throw SqlState.INVALID_TABLE_DEFINITION.error(
                "invalid bound specification for a %s partition",
                strategy.name().toLowerCase(Locale.ROOT));
    }

    private PartitionBound range(String name, Partitioning.Range written) {
        Bytes from = edge(written.from(), "FROM");
        Bytes to = edge(written.to(), "TO");
        if (from.compareTo(to) >= 0) {
            throw SqlState.INVALID_OBJECT_DEFINITION.error("empty range bound specified for partition \"%s\"", name);
        }
        return new PartitionBound.Range(from, to);
    }

    private Bytes edge(List<Expression> values, String clause) {
        if (values.size() != columns.size()) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "%s must specify exactly one value per partitioning column", clause);
        }
        List<Object> datums = new ArrayList<>();
        String extreme = null;
        for (Expression value : values) {
            if (extreme != null && !extreme.equals(extremeOf(value))) {
                throw SqlState.DATATYPE_MISMATCH
                        .error("every bound following %1$s must also be %1$s", extreme)
                        .at(value.position());
            }
            extreme = extremeOf(value);
            if (extreme == null) {
                Object datum = datum(value, datums.size());
                if (datum == null) {
                    throw SqlState.INVALID_OBJECT_DEFINITION
                            .error("cannot specify NULL in range bound")
                            .at(value.position());
                }
                datums.add(datum);
            }
        }
        byte[] key = encoder.encodePrefix(datums);
        return Bytes.wrap("MAXVALUE".equals(extreme) ? PartitionBound.after(key) : key);
    }

    private static @Nullable String extremeOf(Expression value) {
        return value instanceof Expression.ColumnReference word
                        && (word.names().equals(List.of("minvalue"))
                                || word.names().equals(List.of("maxvalue")))
                ? word.names().get(0).toUpperCase(Locale.ROOT)
                : null;
    }

    private PartitionBound hash(Partitioning.Hash written) {
        int modulus = written.modulus();
        if (written.remainder() >= modulus) {
            throw SqlState.INVALID_TABLE_DEFINITION.error(
                    "the modulus of a hash partition must be greater than its remainder");
        }
        for (int other : parent.partitions().moduli()) {
            if (Math.max(modulus, other) % Math.min(modulus, other) != 0) {
                throw SqlState.INVALID_OBJECT_DEFINITION.error(
                        "every hash partition modulus must be a factor of the next larger modulus, but there are %d and %d",
                        modulus, other);
            }
        }
        return new PartitionBound.Hash(modulus, written.remainder());
    }

    private @Nullable Object datum(Expression value, int key) {
        ColumnDefinition column = columns.get(key);
        return workspace.evaluate(workspace.binder().bindDefault(value, column.name(), column.type()));
    }
}
