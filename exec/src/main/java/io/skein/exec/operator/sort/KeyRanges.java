package io.skein.exec.operator.sort;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.vector.Batch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The runs of several sorters, cut at common splitters into ranges that threads can merge side by side. */
public final class KeyRanges {
    private final KeyedRows keyed;
    private final List<SortedRun> runs;
    private final List<KeyBoundary> starts = new ArrayList<>(List.of(KeyBoundary.FIRST));

    private KeyRanges(KeyedRows keyed, List<SortedRun> runs, long rowsPerRange) {
        this.keyed = keyed;
        this.runs = runs;
        List<SortedRun.Sample> samples = new ArrayList<>();
        long stride = Math.max(1, Math.min(Integer.MAX_VALUE, rowsPerRange) / Math.max(1, runs.size()));
        runs.forEach(run -> samples.addAll(run.sample(stride)));
        samples.sort(Comparator.comparing(SortedRun.Sample::key));
        long rows = 0;
        for (SortedRun.Sample sample : samples) {
            if (rows >= rowsPerRange && sample.key().compareTo(starts.get(starts.size() - 1)) > 0) {
                starts.add(sample.key());
                rows = 0;
            }
            rows += sample.rows();
        }
    }

    /** Cuts finished sorters of the same {@link KeyedRows} into ranges of about so many rows. Equal keys share one. */
    public static KeyRanges cut(List<Sorter> sorters, long rowsPerRange) {
        List<SortedRun> runs = new ArrayList<>();
        sorters.forEach(sorter -> runs.addAll(sorter.runs()));
        return new KeyRanges(sorters.get(0).keyed(), runs, rowsPerRange);
    }

    /** How many ranges there are. They are numbered in the order of their keys, and some may be empty. */
    public int size() {
        return starts.size();
    }

    /** A reader for one thread, which must close it before the sorters are. */
    public SortedReader reader(MemoryAccount memory) {
        return reader(memory, Batch.MAX_ROWS);
    }

    /** Has a reader yield the rows of one range. */
    public void seek(SortedReader reader, int range) {
        reader.seek(starts.get(range), range + 1 < starts.size() ? starts.get(range + 1) : null);
    }

    SortedReader reader(MemoryAccount memory, int batchSize) {
        return new SortedReader(keyed, runs, memory, batchSize);
    }

    /** How many rows all earlier ranges have. */
    long rowsBefore(int range, MemoryAccount memory) {
        return runs.stream()
                .mapToLong(run -> run.rowsBefore(starts.get(range), memory))
                .sum();
    }

    boolean readsFiles() {
        return runs.stream().anyMatch(FileRun.class::isInstance);
    }
}
