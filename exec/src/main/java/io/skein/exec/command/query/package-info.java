/**
 * Plans queries and writes, or finds a cached plan for them, and starts that plan.
 *
 * <p>The database has one cache of plans, and {@code PlanSharing} is the one policy for it. A {@code PlannedStatement}
 * that cannot run its last plan again tries three keys, the cheapest first: its text without the literals (a template),
 * its exact text, and its bound form without the constants (a shape).
 */
@NullMarked
package io.skein.exec.command.query;

import org.jspecify.annotations.NullMarked;
