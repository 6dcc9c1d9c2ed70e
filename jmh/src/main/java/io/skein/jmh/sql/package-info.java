/** Benchmarks of whole statements, as an application runs them: each is timed until its last value has been read. */
@NullMarked
package io.skein.jmh.sql;

import org.jspecify.annotations.NullMarked;
