/**
 * Physical plans: what the planner hands to the executor. A plan is immutable, free of Calcite, and shared between
 * executions. Its nodes form a tree and are told apart by identity.
 *
 * <p>Below a Gather, each participant runs its own copy of the nodes. There a node is <em>partial</em>: each copy
 * yields a share of its rows. A Gather stands only where it runs once, so never in the inner side of a
 * {@link io.skein.core.plan.Plan.Correlate} or the step of a recursion, and below another only under a
 * {@link io.skein.core.plan.Plan.SingleWorker}.
 */
@NullMarked
package io.skein.core.plan;

import org.jspecify.annotations.NullMarked;
