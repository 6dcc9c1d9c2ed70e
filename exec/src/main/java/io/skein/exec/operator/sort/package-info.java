/**
 * Sorting: for {@code ORDER BY}, for whatever needs its input in order, and for index builds.
 *
 * <pre>
 * batches ─ KeyedRows (key and payload, off-heap) ─ entries (8 key bytes, reference) ─ RadixSort ─ runs ─ LoserTree
 * </pre>
 *
 * <p>A row is written once and only its 16-byte entry moves. The rest of a key is looked at only where entries tie,
 * and columns that the key can restore are not stored beside it. When memory is refused, the runs in memory are merged
 * into one in a file. Sorts are stable.
 *
 * <p>Below a Gather Merge, the participants of a large sort cut all their runs at common splitters and merge the key
 * ranges side by side. Each participant's rows still ascend, so the Gather Merge needs no second mode: it finds that
 * one input leads by whole batches, and passes them on.
 */
@NullMarked
package io.skein.exec.operator.sort;

import org.jspecify.annotations.NullMarked;
