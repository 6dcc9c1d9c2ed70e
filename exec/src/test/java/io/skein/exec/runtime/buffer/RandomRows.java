package io.skein.exec.runtime.buffer;

import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.array.ArrayValue;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.key.SortKey;
import io.skein.core.type.value.Interval;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.DecimalVector;
import io.skein.core.vector.Numeric;
import io.skein.core.vector.Vector;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded rows of every type that has an order, rich in edge cases, ties and shared prefixes. */
public final class RandomRows {
    public static final List<SqlType> TYPES = List.of(
            BuiltinTypes.BOOLEAN,
            BuiltinTypes.INTEGER,
            BuiltinTypes.BIGINT,
            BuiltinTypes.DOUBLE,
            BuiltinTypes.NUMERIC,
            BuiltinTypes.TEXT,
            BuiltinTypes.CHAR,
            BuiltinTypes.BYTEA,
            BuiltinTypes.UUID,
            BuiltinTypes.INTERVAL,
            BuiltinTypes.JSONB,
            ArrayType.of(BuiltinTypes.TEXT),
            ArrayType.of(BuiltinTypes.NUMERIC));

    private static final List<Double> DOUBLES = List.of(
            0.0,
            -0.0,
            Double.NaN,
            Double.longBitsToDouble(-1),
            Double.POSITIVE_INFINITY,
            Double.NEGATIVE_INFINITY,
            Double.MIN_VALUE,
            -Double.MAX_VALUE);
    private static final List<String> LETTERS =
            List.of("a", "b", " ", "\t", "\u0001", "~", "\u007f", "é", "\uDBFF\uDFFF");
    private static final List<String> DOCUMENTS =
            List.of("null", "[]", "{}", "1", "1.0", "-2", "\"a\"", "true", "[1]", "[1, 2]", "[[]]", "{\"a\": 1}");

    private final Random random;
    private final List<SqlType> types = new ArrayList<>();
    private final int nullPercent;
    private final String stem;

    /** Rows of one to four columns of random types. */
    public RandomRows(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        for (int width = 1 + random.nextInt(4); width > 0; width--) {
            types.add(pick(TYPES));
        }
        nullPercent = pick(List.of(0, 5, 50));
        stem = "shared prefix, ".repeat(pick(List.of(0, 0, 1, 6)));
    }

    public List<SqlType> types() {
        return types;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    /** Some of the columns, perhaps one twice, in any directions. */
    public List<SortKey> keys() {
        return Stream.generate(() -> new SortKey(below(types.size()), random.nextBoolean(), random.nextBoolean()))
                .limit(1 + below(3))
                .toList();
    }

    public Batch batch(int rows) {
        Batch batch = Batch.of(types);
        batch.reset(rows);
        for (int column = 0; column < types.size(); column++) {
            for (int row = 0; row < rows; row++) {
                batch.column(column).set(row, datum(types.get(column)));
            }
        }
        return batch.withSize(rows);
    }

    /** The rows of a batch of any size, as batches of random sizes that operators may exchange. */
    public List<Batch> cut(Batch all) {
        List<Batch> batches = new ArrayList<>();
        int largest = Math.min(Batch.MAX_ROWS, 1 + all.size() / pick(List.of(1, 5, 30)));
        for (int from = 0; from < all.size(); ) {
            Batch batch = Batch.of(types);
            batch.append(all, from, Math.min(1 + below(largest), all.size() - from));
            batches.add(batch);
            from += batch.size();
        }
        return batches;
    }

    /** The order of a batch's rows as comparison operators see it, which knows nothing of normalized keys. */
    public Comparator<Integer> order(Batch batch, List<SortKey> keys) {
        Comparator<Integer> order = (left, right) -> 0;
        for (SortKey key : keys) {
            Vector column = batch.column(key.column());
            ValueOrder values = types.get(key.column()).order();
            order = order.thenComparing((left, right) -> {
                boolean reversed = column.isNull(left) || column.isNull(right) ? key.nullsFirst() : key.descending();
                return Integer.signum(values.compareNullsLast(column, left, column, right)) * (reversed ? -1 : 1);
            });
        }
        return order;
    }

    /** A stably sorted copy. */
    public Batch sorted(Batch batch, List<SortKey> keys) {
        int[] rows = IntStream.range(0, batch.size())
                .boxed()
                .sorted(order(batch, keys))
                .mapToInt(row -> row)
                .toArray();
        return Batch.of(types).gather(batch, rows, rows.length);
    }

    public static List<List<Object>> rows(Batch batch) {
        return IntStream.range(0, batch.size()).mapToObj(batch::row).toList();
    }

    /** The rows of batches, up to the first answer that has none. */
    public static List<List<Object>> drain(Supplier<Batch> source) {
        List<List<Object>> rows = new ArrayList<>();
        for (Batch batch = source.get(); batch.hasRows(); batch = source.get()) {
            rows.addAll(rows(batch));
        }
        return rows;
    }

    private Object datum(SqlType type) {
        if (below(100) < nullPercent) {
            return null;
        }
        return switch (type.kind()) {
            case BOOLEAN -> (long) below(2);
            case INTEGER -> (long) (random.nextInt() >> below(Integer.SIZE));
            case BIGINT -> integer();
            case DOUBLE -> below(3) == 0 ? pick(DOUBLES) : random.nextGaussian() * integer();
            case NUMERIC -> numeric();
            case BYTEA -> bytes(below(12));
            case UUID -> bytes(16);
            case INTERVAL ->
                new Interval(below(3) - 1, 30 * below(3) - below(2), pick(List.of(0L, 86_400_000_000L, integer() / 2)))
                        .toBytes();
            case JSONB -> Bytes.utf8(pick(DOCUMENTS));
            case ARRAY ->
                ArrayValue.of(
                        type.elementType(),
                        Stream.generate(() -> datum(type.elementType()))
                                .limit(below(3))
                                .toList());
            default ->
                Bytes.utf8(stem
                        + Stream.generate(() -> pick(LETTERS)).limit(below(12)).collect(Collectors.joining()));
        };
    }

    private long integer() {
        long bits = below(4) == 0 ? pick(List.of(Long.MIN_VALUE, Long.MAX_VALUE)) : random.nextLong();
        return bits >> below(Long.SIZE);
    }

    private Numeric numeric() {
        return switch (below(8)) {
            case 0 -> pick(List.of(Numeric.NAN, Numeric.NEGATIVE_INFINITY, Numeric.POSITIVE_INFINITY));
            case 1, 2 -> Numeric.of(BigDecimal.valueOf(below(21) - 10).setScale(below(30)));
            case 3 -> Numeric.of(BigDecimal.valueOf(below(3) - 1).add(BigDecimal.valueOf(below(3) - 1, below(45))));
            case 4 -> Numeric.of(BigDecimal.valueOf(integer(), below(400) - 200));
            default -> Numeric.of(integer(), below(DecimalVector.MAX_SCALE + 1));
        };
    }

    private Bytes bytes(int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (below(3) - 1);
        }
        return Bytes.wrap(bytes);
    }
}
