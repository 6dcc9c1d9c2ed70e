package io.skein.exec.operator.window;

import io.skein.core.vector.Batch;

/**
 * A batch that is about to leave, and where it lies in the input.
 *
 * @param first the number of its first row
 */
record Position(Batch rows, long first, Runs partitions, Runs peers) {
    int size() {
        return rows.size();
    }

    long lastPartitionStart() {
        return partitions.starts()[size() - 1];
    }
}
