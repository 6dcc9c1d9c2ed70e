/** Rows as values: anonymous records, composite types, and the rows of tables and views. */
@NullMarked
package io.skein.core.type.row;

import org.jspecify.annotations.NullMarked;
