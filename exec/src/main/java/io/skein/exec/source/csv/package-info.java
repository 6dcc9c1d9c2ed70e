/**
 * Splits text into records, and reads and writes the files of COPY in PostgreSQL's csv and text formats.
 *
 * <pre>
 * file ─ ChunkReader ─┬─ ChunkLoader: split, convert, store ─┬─ BulkLoad, in the file's order
 *        (in turns)   └─ ChunkLoader: split, convert, store ─┘
 * </pre>
 *
 * <p>Only cutting the file at the ends of records is serial, and that looks at eight bytes at a time. A chunk is about
 * one row group. A field is a range of its chunk's bytes, unescaped in place and parsed straight into a vector. After
 * an error the chunks before it are still finished, so the error reported is the file's first and its line is known.
 *
 * <p>{@code read_csv} shares the chunks and the splitting through {@link io.skein.exec.source.csv.RecordCursor}.
 */
@NullMarked
package io.skein.exec.source.csv;

import org.jspecify.annotations.NullMarked;
