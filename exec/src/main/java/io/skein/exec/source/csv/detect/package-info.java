/**
 * {@code read_csv}: finds out how a file is written, and scans it as a table.
 *
 * <pre>
 * first rows ─ Sample, TableStart ─▶ Outline ─ Survey, of every row ─▶ Detection ─ CsvScan ─▶ batches
 *              delimiter, title, header        types, regions                      a region a reader
 * </pre>
 *
 * <p>The survey reads the whole file when a statement is bound, so the last row counts as much as the first, and a
 * bad file fails before it has yielded a row. Nothing is guessed where two readings give different values: the error
 * names the option that decides.
 */
@NullMarked
package io.skein.exec.source.csv.detect;

import org.jspecify.annotations.NullMarked;
