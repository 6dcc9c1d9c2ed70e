/**
 * The files that SQL names: which of them it may reach, how their bytes become UTF-8, and how one is replaced safely.
 *
 * <p>Every path from a statement goes through {@link io.skein.exec.source.file.FileAccess}. Files are read and written as
 * streams, because an interrupt would close a channel, and so that a named pipe works too.
 */
@NullMarked
package io.skein.exec.source.file;

import org.jspecify.annotations.NullMarked;
