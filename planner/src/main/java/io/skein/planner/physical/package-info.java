/**
 * Physical plans while they compete. A {@link io.skein.planner.physical.PhysicalRel} is a finished
 * {@link io.skein.core.plan.Plan} with its cost and two traits: a collation, and a distribution that is singleton above
 * a Gather and random or hashed below it. The other classes make the nodes of one family each, and say what they cost
 * and which traits survive them.
 */
@NullMarked
package io.skein.planner.physical;

import org.jspecify.annotations.NullMarked;
