/**
 * Rows that the database does not store: system views, files and the application's own data.
 *
 * <p>The binder finds an {@link io.skein.core.source.ExternalTable} in the database's {@link
 * io.skein.core.source.Externals}, by name or by calling an {@link io.skein.core.source.ExternalFunction}. The plan
 * keeps the table, and opens a scan of it for each run. Each participant takes a reader of that scan, and the readers
 * divide the rows among themselves. Filters are hints: the engine tests every row again.
 */
@NullMarked
package io.skein.core.source;

import org.jspecify.annotations.NullMarked;
