package io.skein.exec.source.json;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlState;
import io.skein.core.source.ExternalScan;
import io.skein.core.source.ExternalTable;
import io.skein.core.source.ScanRequest;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.JsonValue;
import io.skein.core.type.value.JsonValue.JsonBoolean;
import io.skein.core.type.value.JsonValue.JsonNumber;
import io.skein.core.type.value.JsonValue.JsonString;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Numeric;
import io.skein.exec.source.file.InputFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One file of JSON objects, as a table. The whole file decides its columns, so no late row can contradict them. */
final class JsonTable implements ExternalTable {
    private static final int REGION_BYTES = 1 << 20;
    private static final int MOST_COLUMNS = 1600;

    private final InputFile file;
    private final List<Column> columns;
    private final List<JsonRecords.Place> regions = new ArrayList<>(List.of(JsonRecords.Place.START));
    private final List<Boolean> untyped;
    private long rows;

    JsonTable(InputFile file, Runnable checkCancelled) {
        this.file = file;
        Map<Bytes, SqlType> types = new LinkedHashMap<>();
        try (JsonRecords records = new JsonRecords(file.bytes(), JsonRecords.Place.START)) {
            for (Map<Bytes, JsonValue> members = records.next(); members != null; members = records.next()) {
                checkCancelled.run();
                rows++;
                records.inOrder(members, types.keySet())
                        .forEach((name, value) -> types.merge(name, typeOf(value), JsonTable::common));
                if (types.size() > MOST_COLUMNS) {
                    throw records.located(SqlState.TOO_MANY_COLUMNS.error(
                            "the objects have more than %d different keys", MOST_COLUMNS));
                }
                if (records.isSeekable()
                        && records.offset() - regions.get(regions.size() - 1).offset() >= REGION_BYTES) {
                    regions.add(records.place());
                }
            }
        }
        this.untyped = types.values().stream().map(BuiltinTypes.UNKNOWN::equals).toList();
        this.columns = types.entrySet().stream()
                .map(column -> new Column(
                        column.getKey().toString(),
                        column.getValue().equals(BuiltinTypes.UNKNOWN) ? BuiltinTypes.TEXT : column.getValue()))
                .toList();
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    @Override
    public long rows() {
        return rows;
    }

    @Override
    public boolean isUntyped(int column) {
        return untyped.get(column);
    }

    @Override
    public boolean isDivisible() {
        return regions.size() > 1;
    }

    @Override
    public boolean isCurrent() {
        return file.isCurrent();
    }

    @Override
    public ExternalScan open(ScanRequest request) {
        file.requireUnchanged();
        AtomicInteger nextRegion = new AtomicInteger();
        return guide -> new ObjectReader(Lists.map(request.columns(), columns::get), nextRegion);
    }

    private static SqlType typeOf(JsonValue value) {
        if (value instanceof JsonNumber number) {
            return (number.value().scale() <= 0 && number.value().toBigInteger().bitLength() < Long.SIZE)
                    ? BuiltinTypes.BIGINT
                    : BuiltinTypes.NUMERIC;
        }
        return value instanceof JsonString
                ? BuiltinTypes.TEXT
                : value instanceof JsonBoolean
                        ? BuiltinTypes.BOOLEAN
                        : value.equals(JsonValue.NULL) ? BuiltinTypes.UNKNOWN : BuiltinTypes.JSONB;
    }

    private static SqlType common(SqlType first, SqlType second) {
        if (first == second || first == BuiltinTypes.UNKNOWN || second == BuiltinTypes.UNKNOWN) {
            return first == BuiltinTypes.UNKNOWN ? second : first;
        }
        return (first.jdbcType().isNumber() && second.jdbcType().isNumber())
                ? BuiltinTypes.NUMERIC
                : BuiltinTypes.JSONB;
    }

    /** Takes one region after another. */
    private final class ObjectReader implements ExternalScan.Reader {
        private final List<Bytes> keys;
        private final List<SqlType> types;
        private final AtomicInteger nextRegion;
        private final Batch batch;
        private final TextBuffer text = new TextBuffer();
        private @Nullable JsonRecords records;
        private long end;

        ObjectReader(List<Column> wanted, AtomicInteger nextRegion) {
            this.keys = Lists.map(wanted, column -> Bytes.utf8(column.name()));
            this.types = Lists.map(wanted, Column::type);
            this.nextRegion = nextRegion;
            this.batch = Batch.of(types);
        }

        @Override
        public Batch next(int most) {
            if (records == null) {
                int region = nextRegion.getAndIncrement();
                if (region >= regions.size()) {
                    return Batch.END;
                }
                records = new JsonRecords(file.bytes(), regions.get(region));
                end = region + 1 < regions.size() ? regions.get(region + 1).offset() : Long.MAX_VALUE;
            }
            batch.reset(most);
            int size = 0;
            for (JsonRecords open = records; size < most && !batch.isHeavy(); size++) {
                Map<Bytes, JsonValue> members = open.offset() < end ? open.next() : null;
                if (members == null) {
                    close();
                    file.requireUnchanged();
                    break;
                }
                for (int column = 0; column < keys.size(); column++) {
                    batch.column(column)
                            .set(
                                    size,
                                    datum(members.getOrDefault(keys.get(column), JsonValue.NULL), types.get(column)));
                }
            }
            return batch.withSize(size);
        }

        @Override
        public void close() {
            JsonRecords open = records;
            records = null;
            if (open != null) {
                open.close();
            }
        }

        private @Nullable Object datum(JsonValue value, SqlType type) {
            if (value.equals(JsonValue.NULL)) {
                return null;
            } else if (common(type, typeOf(value)) != type) {
                throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                        "\"%s\" has changed while it was being read", file.name());
            } else if (type == BuiltinTypes.JSONB) {
                value.print(text.clear());
                return text.toBytes();
            } else if (value instanceof JsonNumber number) {
                return type == BuiltinTypes.BIGINT ? (Object) number.value().longValue() : Numeric.of(number.value());
            }
            return value instanceof JsonString string
                    ? string.value()
                    : (Object) (((JsonBoolean) value).value() ? 1L : 0L);
        }
    }
}
