/**
 * Sorted sets of entries, each a normalized key followed by a row id.
 *
 * <pre>
 * Index ─┬─ Run ─ Segment (root page, leaves) …      immutable, built bottom-up
 *        ├─ Run ─ …                                  smaller and newer
 *        └─ SkipList                                 takes single entries
 * </pre>
 *
 * <p>Entries are only ever added. An index therefore knows nothing of transactions: it names every row that has had a
 * key, and a reader asks the table whether the version that it sees has that key. Merging runs drops the entries that
 * no snapshot needs. Readers take no lock; those who change an index take turns.
 */
@NullMarked
package io.skein.core.storage.index;

import org.jspecify.annotations.NullMarked;
