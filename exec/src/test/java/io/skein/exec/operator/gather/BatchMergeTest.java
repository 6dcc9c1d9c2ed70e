package io.skein.exec.operator.gather;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.exec.runtime.buffer.RandomRows;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BatchMergeTest {
    @Property(tries = 100, seed = "1")
    void mergesSortedStreamsIntoOne(@ForAll long seed) {
        RandomRows random = new RandomRows(seed);
        List<SortKey> keys = random.keys();
        Batch expected = random.sorted(random.batch(random.below(500)), keys);
        List<Batch> shares = Stream.generate(() -> Batch.of(random.types()))
                .limit(1 + random.below(9))
                .toList();
        random.cut(expected).forEach(span -> random.pick(shares).append(span, 0, span.size()));
        List<Iterator<Batch>> streams =
                shares.stream().map(share -> random.cut(share).iterator()).toList();

        BatchMerge merge = new BatchMerge(random.types(), keys, streams.size(), 1 + random.below(64));
        Batch actual = Batch.of(random.types());
        for (Batch batch = next(merge, streams); batch.hasRows(); batch = next(merge, streams)) {
            actual.append(batch, 0, batch.size());
        }

        assertEquals(RandomRows.rows(random.sorted(actual, keys)), RandomRows.rows(actual));
        assertEquals(occurrences(expected), occurrences(actual));
    }

    @Test
    void passesOnABatchThatLeadsAsItIs() {
        RandomRows random = new RandomRows(2);
        List<SortKey> keys = random.keys();
        Batch all = random.sorted(random.batch(100), keys);
        Batch early = Batch.of(random.types());
        Batch late = Batch.of(random.types());
        early.append(all, 0, 50);
        late.append(all, 50, 50);
        BatchMerge merge = new BatchMerge(random.types(), keys, 2, 10);
        merge.offer(0, early);
        merge.offer(1, late);
        assertSame(early, merge.next());
        assertSame(late, merge.next());
    }

    private static Batch next(BatchMerge merge, List<Iterator<Batch>> streams) {
        for (int stream = 0; stream < streams.size(); stream++) {
            if (merge.needs(stream) && streams.get(stream).hasNext()) {
                merge.offer(stream, streams.get(stream).next());
            }
        }
        return merge.next();
    }

    private static Map<List<Object>, Long> occurrences(Batch batch) {
        return RandomRows.rows(batch).stream().collect(Collectors.groupingBy(row -> row, Collectors.counting()));
    }
}
