/**
 * What the driver's classes inherit: exceptions, and the many JDBC methods that are unsupported or only call another.
 * With those here, the real classes show only real behaviour.
 */
@NullMarked
package io.skein.exec.client.jdbc.base;

import org.jspecify.annotations.NullMarked;
