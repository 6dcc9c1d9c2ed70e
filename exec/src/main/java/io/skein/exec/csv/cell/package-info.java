/**
 * Tells from the cells of a column what type it has, and reads them as that type.
 *
 * <p>A {@link io.skein.exec.csv.cell.Cell} finds every reading that its text allows: {@code 1,234} has two, and so has
 * {@code 01/02/2024}. A {@link io.skein.exec.csv.cell.ColumnProfile} keeps the readings that all its cells allow. If
 * several are left the file's other columns decide, and failing that the user does. Values are rewritten in
 * PostgreSQL's spelling and parsed by the same code as a cast.
 */
@NullMarked
package io.skein.exec.csv.cell;

import org.jspecify.annotations.NullMarked;
