package io.skein.exec.operator.gather;

import io.skein.core.type.SqlType;
import io.skein.core.type.key.KeyBytes;
import io.skein.core.type.key.KeyEncoder;
import io.skein.core.type.key.SortKey;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.exec.operator.sort.LoserTree;
import java.util.Arrays;
import java.util.List;

/**
 * Merges streams of sorted batches. A batch that comes before all other rows is passed on as it is, having had only its
 * first and last keys encoded. Otherwise a loser tree picks the rows, and each column is copied once.
 */
public final class BatchMerge {
    private final Input[] inputs;
    private final LoserTree tree;
    private final Batch concatenated;
    private final Batch merged;
    private final int[] rowInputs;
    private final int[] rowPositions;

    /** The current batch of a stream. */
    private static final class Input {
        final KeyEncoder encoder;
        final Batch edges;
        final int[] edgeRows = new int[2];
        Batch batch = Batch.PENDING;
        /** Of every row if encoded, else of the first and the last. */
        BytesVector keys = new BytesVector();

        long[] prefixes = {};
        boolean encoded;
        int position;
        int shift;

        Input(List<SqlType> types, List<SortKey> sortKeys) {
            encoder = new KeyEncoder(types, sortKeys);
            edges = Batch.of(types);
        }

        boolean hasRows() {
            return position < batch.size();
        }

        int compareHeadTo(Input other, int otherKey) {
            return KeyBytes.compare(keys, position, other.keys, otherKey);
        }
    }

    public BatchMerge(List<SqlType> types, List<SortKey> keys, int streams, int batchSize) {
        this.inputs = new Input[streams];
        Arrays.setAll(inputs, stream -> new Input(types, keys));
        this.tree = new LoserTree(
                streams,
                (input, position, other, otherPosition) ->
                        KeyBytes.compare(inputs[input].keys, position, inputs[other].keys, otherPosition));
        this.concatenated = Batch.of(types);
        this.merged = Batch.of(types);
        this.rowInputs = new int[batchSize];
        this.rowPositions = new int[batchSize];
    }

    /** Whether a stream has to {@link #offer} its next batch, unless it has ended, before merging can go on. */
    public boolean needs(int stream) {
        return !inputs[stream].hasRows();
    }

    /** Takes a batch that stays valid until the stream is needed again. */
    public void offer(int stream, Batch batch) {
        Input input = inputs[stream];
        input.batch = batch;
        input.position = 0;
        input.encoded = false;
        input.edgeRows[1] = batch.size() - 1;
        input.keys = input.encoder.encode(input.edges.gather(batch, input.edgeRows, 2));
    }

    /** The next rows, valid until the next call or offer; or {@link Batch#END} if no stream has any. */
    public Batch next() {
        Input first = null;
        for (Input input : inputs) {
            if (input.hasRows() && (first == null || input.compareHeadTo(first, first.position) < 0)) {
                first = input;
            }
        }
        if (first == null) {
            return Batch.END;
        }
        if (first.position == 0 && leadsWithWholeBatch(first)) {
            Batch whole = first.batch;
            release(first);
            return whole;
        }
        for (int stream = 0; stream < inputs.length; stream++) {
            load(stream);
        }
        return assemble(tree.merge(rowInputs, rowPositions, 0, rowInputs.length));
    }

    private boolean leadsWithWholeBatch(Input first) {
        int lastKey = first.encoded ? first.batch.size() - 1 : 1;
        for (Input other : inputs) {
            if (other != first && other.hasRows() && other.compareHeadTo(first, lastKey) < 0) {
                return false;
            }
        }
        return true;
    }

    private void load(int stream) {
        Input input = inputs[stream];
        int size = input.batch.size();
        if (input.hasRows() && !input.encoded) {
            input.encoded = true;
            input.keys = input.encoder.encode(input.batch);
            if (input.prefixes.length < size) {
                input.prefixes = new long[Math.max(size, 2 * input.prefixes.length)];
            }
            for (int row = 0; row < size; row++) {
                input.prefixes[row] = KeyBytes.prefix(input.keys, row);
            }
        }
        tree.load(stream, input.prefixes, input.position, size);
    }

    /** Each stream has given a range of its batch: copies those end to end, and then permutes them. */
    private Batch assemble(int count) {
        concatenated.reset(count);
        for (int stream = 0; stream < inputs.length; stream++) {
            Input input = inputs[stream];
            int end = tree.position(stream);
            if (end > input.position) {
                input.shift = concatenated.size() - input.position;
                concatenated.append(input.batch, input.position, end - input.position);
                input.position = end;
            }
            if (!input.hasRows()) {
                release(input);
            }
        }
        for (int row = 0; row < count; row++) {
            rowPositions[row] += inputs[rowInputs[row]].shift;
        }
        return merged.gather(concatenated, rowPositions, count);
    }

    /** Forgets a batch, whose owner is about to refill it. */
    private static void release(Input input) {
        input.batch = Batch.PENDING;
        input.position = 0;
    }
}
