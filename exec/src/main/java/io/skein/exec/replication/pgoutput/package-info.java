/**
 * The messages of PostgreSQL's {@code pgoutput} plugin, protocols 1 to 4, with values as text.
 *
 * <pre>
 * small transaction   Begin, changes, Commit
 * large transaction   (Stream Start, changes, Stream Stop) …, then Stream Commit or Stream Abort
 * </pre>
 *
 * <p>Blocks and small transactions alternate but never nest. The bytes come from another machine, so every read is checked
 * and a message that does not parse fails with {@code 08P01}.
 */
@NullMarked
package io.skein.exec.replication.pgoutput;

import org.jspecify.annotations.NullMarked;
