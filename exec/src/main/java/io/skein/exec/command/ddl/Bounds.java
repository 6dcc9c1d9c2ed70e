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
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.builtin.OpaqueType;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.type.user.EnumLabels;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Partitioning;
import io.skein.planner.sql.syntax.Sourced;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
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
    static TableDefinition partitioned(TableDefinition table, Partitioning.@Nullable Key written, Workspace workspace) {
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
        TableDefinition keyed = table;
        List<ColumnDefinition> columns = new ArrayList<>();
        for (Sourced<Expression> key : written.columns()) {
            ColumnDefinition column = new HiddenColumns(workspace).forKey(keyed, key, null, "partition key");
            if (column.isGenerated() && !column.isHidden()) {
                throw SqlState.INVALID_OBJECT_DEFINITION
                        .error("cannot use generated column in partition key")
                        .at(key.position());
            }
            keyed = HiddenColumns.with(keyed, column);
            columns.add(keyed.column(column.name()));
        }
        Indexes.requireIndexable(columns);
        OpaqueType.refuse("partitioning", Lists.map(columns, ColumnDefinition::type));
        return keyed.withPartitionKey(new PartitionKey(written.strategy(), Lists.map(columns, ColumnDefinition::id)));
    }

    /** A parent, once its family has the hidden columns that the key of a new partition needs. */
    static TableDefinition withColumnsFor(TableDefinition parent, Partitioning.@Nullable Key key, Workspace workspace) {
        partitioned(parent, key, workspace)
                .hiddenColumns()
                .forEach(column -> new HiddenColumns(workspace).addToFamily(workspace.table(parent.id()), column));
        return workspace.table(parent.id());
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
        return new PartitionOf(parent.table().id(), bound, spelled(written));
    }

    /** A valid bound as {@code pg_get_expr} shows it. */
    private String spelled(Partitioning.Bound written) {
        if (written instanceof Partitioning.Range range) {
            return "FOR VALUES FROM " + spelled(range.from(), key -> key) + " TO " + spelled(range.to(), key -> key);
        }
        if (written instanceof Partitioning.Values list) {
            return "FOR VALUES IN " + spelled(list.values(), key -> 0);
        }
        return written instanceof Partitioning.Hash hash
                ? "FOR VALUES WITH (modulus %d, remainder %d)".formatted(hash.modulus(), hash.remainder())
                : "DEFAULT";
    }

    private String spelled(List<Expression> values, IntUnaryOperator keyOf) {
        StringJoiner list = new StringJoiner(", ", "(", ")");
        for (int at = 0; at < values.size(); at++) {
            String extreme = extremeOf(values.get(at));
            Object datum = extreme == null ? datum(values.get(at), keyOf.applyAsInt(at)) : null;
            SqlType type = columns.get(keyOf.applyAsInt(at)).type();
            String text = datum == null ? null : TextForm.of(type, Zone.UTC).print(datum);
            list.add(
                    text == null
                            ? Objects.requireNonNullElse(extreme, "NULL")
                            : type.kind() == TypeKind.INTEGER && !text.startsWith("-") ? text : SqlText.string(text));
        }
        return list.toString();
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
        return new PartitionOf(place.parentId(), bound, place.text());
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
        return workspace.evaluate(workspace.binder().bindDefault(value, column.shownName(), column.type()));
    }
}
