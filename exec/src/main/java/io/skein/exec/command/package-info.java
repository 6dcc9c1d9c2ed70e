/**
 * Statements as a client prepares and runs them. Each is handed to the package below that implements its kind.
 */
@NullMarked
package io.skein.exec.command;

import org.jspecify.annotations.NullMarked;
