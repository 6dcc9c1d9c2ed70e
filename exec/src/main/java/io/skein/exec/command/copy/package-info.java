/**
 * Moves many rows in one statement: COPY, a JDBC batch of inserts, and the rows of an appender.
 */
@NullMarked
package io.skein.exec.command.copy;

import org.jspecify.annotations.NullMarked;
