package io.skein.exec.operator.aggregate;

import io.skein.core.type.key.SortKey;
import io.skein.core.vector.LongVector;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a top-N sort above an aggregate has learnt about its first key, which is an integer result such as a count. Most
 * groups fail on that alone, so their keys need not be loaded, nor their other results computed.
 */
final class TopGroups {
    private final SortKey key;
    private final Supplier<@Nullable Object> lastValue;
    private final LongVector results = new LongVector();
    private int first;
    private int end;

    TopGroups(SortKey key, Supplier<@Nullable Object> lastValue) {
        this.key = key;
        this.lastValue = lastValue;
    }

    /** Narrows a range of groups, from both ends, to those that may make the top. */
    void narrow(Groups groups, int from, int count) {
        int low = 0;
        int high = count;
        if (lastValue.get() instanceof Long last) {
            groups.exportResults(key.column(), from, count, results);
            while (low < high && !mayPass(low, last)) {
                low++;
            }
            while (low < high && !mayPass(high - 1, last)) {
                high--;
            }
        }
        first = from + low;
        end = from + high;
    }

    int first() {
        return first;
    }

    int end() {
        return end;
    }

    private boolean mayPass(int row, long last) {
        if (results.isNull(row)) {
            return key.nullsFirst();
        }
        return key.descending() ? results.values()[row] >= last : results.values()[row] <= last;
    }
}
