/**
 * A Chronicle Map as a SQL table: see {@link io.skein.chronicle.ChronicleTable}.
 *
 * <p>Chronicle Map is an optional dependency, and nothing outside this package refers to it. An application that uses it
 * declares {@code net.openhft:chronicle-map} itself, and should exclude {@code net.openhft:chronicle-analytics}, which
 * reports usage over the network.
 */
@NullMarked
package io.skein.chronicle;

import org.jspecify.annotations.NullMarked;
