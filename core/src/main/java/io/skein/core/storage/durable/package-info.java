/**
 * The files of a durable database, behind an interface so that tests can make a disk fail or lose power.
 *
 * <p>The log and the checkpoint are both files of checksummed records:
 *
 * <pre>
 * file   = header, record …
 * record = frame …, of which the last is marked
 * </pre>
 *
 * <p>A crash can tear only what had not been synced. Each frame says how much of its file had been when it was written,
 * so a bad frame is a torn end unless a later one vouches for it, and then it is damage.
 */
@NullMarked
package io.skein.core.storage.durable;

import org.jspecify.annotations.NullMarked;
