/**
 * What is left of a query without the constants that it tests its rows against. Queries of one shape can run one plan,
 * which takes those constants as parameters.
 *
 * <p>A shape is taken after binding and folding. So every literal has had its say in types, names and errors, and
 * {@code date '2024-01-01' + interval '1' year} is one value. Calcite has no part in it.
 */
@NullMarked
package io.skein.planner.shape;

import org.jspecify.annotations.NullMarked;
