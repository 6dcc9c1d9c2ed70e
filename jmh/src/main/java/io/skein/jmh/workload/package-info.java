/** The engines, tables and queries that the benchmarks share. All of it goes through JDBC. */
@NullMarked
package io.skein.jmh.workload;

import org.jspecify.annotations.NullMarked;
