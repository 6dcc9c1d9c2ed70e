/**
 * Views of the database itself: {@code information_schema}, running statements, memory and table sizes.
 *
 * <p>Each is an external table whose rows are computed when a scan begins, from the scan's snapshot or from counters that
 * any thread may read. So a view never waits for another session. To add one, describe it with {@link
 * io.skein.exec.source.system.SystemView} and put it among the database's externals.
 */
@NullMarked
package io.skein.exec.source.system;

import org.jspecify.annotations.NullMarked;
