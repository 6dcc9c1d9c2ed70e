/** Plans as text, with PostgreSQL's node names and detail lines. */
@NullMarked
package io.skein.exec.command.explain;

import org.jspecify.annotations.NullMarked;
