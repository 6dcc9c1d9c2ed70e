/**
 * The rules that make plans parallel. A Gather starts just above a scan. Each other rule moves one kind of node below
 * it, so the Gather rises for as long as that pays. A rule only proposes: its plan competes with the original by cost.
 */
@NullMarked
package io.skein.planner.physical.parallel;

import org.jspecify.annotations.NullMarked;
