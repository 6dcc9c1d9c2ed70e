/** Benchmarks of subscriptions. They start PostgreSQL servers of their own, from {@code PG_BIN} or {@code pg_config}. */
@NullMarked
package io.skein.jmh.replication;

import org.jspecify.annotations.NullMarked;
