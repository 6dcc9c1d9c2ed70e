/**
 * Plans queries and writes, or finds a cached plan for them, and starts that plan.
 *
 * <p>A {@code PlannedStatement} looks for its plan in the order of what is cheapest: the one that it ran last, one for
 * its text without the literals ({@code LiteralSharing}), one for its text, and one for its shape ({@code ShapeSharing}).
 */
@NullMarked
package io.skein.exec.command.query;

import org.jspecify.annotations.NullMarked;
