/**
 * Turns dependent joins into ordinary ones, for the shapes where that is known to keep every answer and every error.
 * The others stay as they are, and run as nested loops.
 *
 * <p>The filters that read the outer row are lifted out of the subquery into the join's condition, through projections,
 * joins and aggregates. Whatever may fail is lifted with them, so that it still meets only the rows that are asked about.
 */
@NullMarked
package io.skein.planner.logical.decorrelate;

import org.jspecify.annotations.NullMarked;
