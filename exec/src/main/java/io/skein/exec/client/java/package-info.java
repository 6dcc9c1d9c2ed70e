/**
 * Java's values and objects as SQL's, for the Java API.
 *
 * <p>JDBC converts nearly anything to anything, by way of text if need be. This is strict: a conversion either keeps the
 * value or fails, with a message that names the class that was expected. Readers are chosen once for a column, so a wrong
 * class is refused even when there is no row.
 */
@NullMarked
package io.skein.exec.client.java;

import org.jspecify.annotations.NullMarked;
