/**
 * What plans cost. A unit is about 100 ns of elapsed time, which keeps PostgreSQL's {@code parallel_setup_cost} of 1000
 * meaningful. Work that participants share is divided by their number.
 */
@NullMarked
package io.skein.planner.physical.cost;

import org.jspecify.annotations.NullMarked;
