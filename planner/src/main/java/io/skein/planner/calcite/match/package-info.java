/**
 * Runs Calcite rules on plain trees. A rule sees its real inputs all the way down, and a firing costs no digest, graph or
 * metadata handler, which is what keeps the planning of an ad hoc statement well under its execution.
 */
@NullMarked
package io.skein.planner.calcite.match;

import org.jspecify.annotations.NullMarked;
