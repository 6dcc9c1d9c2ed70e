/**
 * Plans the reading of partitioned tables. A scan is planned once, for the parent, and stands below one
 * {@link io.skein.core.plan.Plan.PartitionAppend}. Rules then prune that by constants, and move sorts, aggregates and joins
 * below it. They read the table's summary and a bounded number of its leaves, so their time is the same for any table.
 */
@NullMarked
package io.skein.planner.physical.partition;

import org.jspecify.annotations.NullMarked;
