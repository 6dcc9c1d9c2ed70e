/**
 * The shell of {@code ./skein}: a prompt, scripts and {@code -c}.
 *
 * <p>It talks to the engine's session rather than to JDBC, so that statements are split by the engine's own lexer, CSV
 * is written by COPY's writer, and a running statement can tell its progress.
 */
@NullMarked
package io.skein.jmh.shell;

import org.jspecify.annotations.NullMarked;
