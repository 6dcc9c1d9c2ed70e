package io.skein.core.storage.table;

import io.skein.core.storage.chunk.Chunk;
import io.skein.core.type.SqlType;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;

/** Finds the values that fill a large share of a column, from a few hundred of its rows. */
final class ValueSample {
    private static final int SAMPLED_ROWS = 512;

    /** A small table is summed up often, and any plan for it is cheap. */
    private static final long FEWEST_TABLE_ROWS = 4 * SAMPLED_ROWS;

    /** A value that was seen less often, or not this many times as often as the average value, may be there by chance. */
    private static final int FEWEST_HITS = 8;

    private static final double LEAST_SKEW = 1.5;

    /** Long values would keep much memory, and are seldom compared with a constant. */
    private static final int LONGEST_VALUE = 256;

    private final Vector value;
    private final long meanGap;

    /** Even gaps could fall in step with a pattern in the data. The seed is fixed so that plans are repeatable. */
    private final SplittableRandom gaps = new SplittableRandom(0);

    private final Map<Object, Integer> hits = new HashMap<>();
    private long nextRow;
    private int sampled;

    ValueSample(SqlType type, long tableRows) {
        boolean wanted = tableRows >= FEWEST_TABLE_ROWS
                && (type.layout() == Layout.LONG || type.kind().isText());
        this.value = Vector.of(type);
        this.meanGap = tableRows / SAMPLED_ROWS;
        this.nextRow = wanted ? 0 : Long.MAX_VALUE;
    }

    void add(Chunk chunk) {
        for (; nextRow < chunk.rows(); nextRow += gaps.nextLong(1, 2 * meanGap)) {
            value.reset(1);
            chunk.readRow((int) nextRow, value, 0);
            Object datum = value.get(0);
            if (datum != null && !(datum instanceof Bytes text && text.length() > LONGEST_VALUE)) {
                hits.merge(datum, 1, Integer::sum);
            }
            sampled++;
        }
        nextRow -= chunk.rows();
    }

    /** The share of the rows that each common value has. */
    Map<Object, Double> commonValues(double distinctValues) {
        double fewest = Math.max(FEWEST_HITS, LEAST_SKEW * sampled / distinctValues);
        Map<Object, Double> shares = new HashMap<>();
        hits.forEach((datum, count) -> {
            if (count >= fewest + Math.sqrt(fewest)) {
                shares.put(datum, (double) count / sampled);
            }
        });
        return Map.copyOf(shares);
    }
}
