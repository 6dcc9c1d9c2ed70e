/** The engines, tables and queries that the benchmarks and the demo share. All of it goes through JDBC. */
@NullMarked
package io.skein.jmh.workload;

import org.jspecify.annotations.NullMarked;
