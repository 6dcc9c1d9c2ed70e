/**
 * Tells from the cells of a column what type it has, and reads them as that type.
 *
 * <p>A {@link io.skein.exec.source.csv.cell.Cell} finds every reading that its text allows: {@code 1,234} has two, and so has
 * {@code 01/02/2024}. A {@link io.skein.exec.source.csv.cell.ColumnProfile} gathers what a column's cells show. If that leaves
 * several readings, the {@link io.skein.exec.source.csv.cell.ColumnVerdict} is that the user decides. Values are rewritten in
 * PostgreSQL's spelling and parsed by the same code as a cast.
 */
@NullMarked
package io.skein.exec.source.csv.cell;

import org.jspecify.annotations.NullMarked;
