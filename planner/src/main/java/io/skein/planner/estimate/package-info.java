/** Estimates of rows and of distinct values, from the tables' statistics. They guide choices and decide no answer. */
@NullMarked
package io.skein.planner.estimate;

import org.jspecify.annotations.NullMarked;
