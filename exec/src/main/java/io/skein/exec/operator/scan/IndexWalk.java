package io.skein.exec.operator.scan;

import io.skein.core.expr.evaluate.Bindings;
import io.skein.core.plan.Plan;
import io.skein.core.storage.index.Entry;
import io.skein.core.storage.index.EntryRange;
import io.skein.core.storage.table.IndexKeys;
import io.skein.core.storage.table.TableView;
import io.skein.core.storage.table.ViewCursor;
import io.skein.core.vector.BytesVector;
import io.skein.exec.operator.SharedState;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The entries in some ranges of an index, in order and each once, dealt out in stretches to any number of threads. */
final class IndexWalk implements SharedState {

    private final boolean backward;
    private final List<RangeEncoder> encoders;
    private final List<EntryRange> ranges = new ArrayList<>();
    private final ViewCursor cursor = new ViewCursor();
    private final Entry last = new Entry();
    private @Nullable TableView view;
    private long indexId;
    private int nextRange;

    IndexWalk(Plan.IndexScan plan, Bindings bindings) {
        IndexKeys keys = new IndexKeys(plan.read().table(), plan.index());

        this.backward = plan.backward();
        this.encoders = plan.ranges().stream()
                .map(range -> new RangeEncoder(range, keys, bindings))
                .toList();
    }

    /** Starts over, with the parameters as they are now, and returns this. */
    IndexWalk start(TableView table, long index) {
        indexId = index;
        view = table;
        ranges.clear();
        for (int i = 0; i < encoders.size(); i++) {
            EntryRange range = encoders.get(i).encode();
            if (range != null) {
                ranges.add(range);
            }
        }
        if (ranges.size() > 1) {
            ranges.sort(backward ? (a, b) -> b.compareEnds(a) : EntryRange::compareStarts);
        }
        cursor.stop();
        last.clear();
        nextRange = 0;
        return this;
    }

    long indexId() {
        return indexId;
    }

    TableView view() {
        return Objects.requireNonNull(view);
    }

    /** Resets a vector to the next entries and returns how many, which is 0 only at the end. */
    synchronized int take(BytesVector entries, int most, IndexKeys keys) {
        entries.reset(most);
        int count = 0;
        while (count < most && entries.usedBytes() < BytesVector.BATCH_BYTES) {
            if (cursor.next(keys)) {
                Entry entry = cursor.entry();
                if (ranges.size() == 1 || isNew(entry)) {
                    entries.setBytes(count++, entry.bytes(), 0, entry.length());
                }
            } else if (nextRange < ranges.size()) {
                cursor.start(view(), indexId, ranges.get(nextRange++), backward);
            } else {
                break;
            }
        }
        return count;
    }

    /** Ranges may overlap. They are in the order of their starts, so all up to the last entry has been dealt out. */
    private boolean isNew(Entry entry) {
        int order = entry.compareToPrefix(last);
        if (last.length() > 0 && (backward ? order >= 0 : order <= 0)) {
            return false;
        }
        last.clear().append(entry.bytes(), 0, entry.length());
        return true;
    }
}
