/**
 * The vocabulary in which the binder speaks to Calcite and to the optimizer.
 *
 * <p>Calcite is told about the shape of a query and about three-valued logic, and nothing about values: it derives no
 * type, coerces nothing and compares no constants, so none of its own SQL semantics can leak into an answer.
 *
 * <p><b>Expressions.</b> A bound query holds input references; NULL and boolean literals; dynamic parameters, whose
 * index is their slot; fields of correlation variables; Calcite's comparisons, AND, OR, NOT, IS [NOT] NULL, CASE and
 * COALESCE; and calls of an {@link io.skein.planner.calcite.algebra.OpaqueOperator}, which stands for any other constant, a
 * function, a cast, an IN list or a test over an array. {@link io.skein.planner.calcite.algebra.Scalars} converts all of these
 * to and from {@code Expr}. Besides, a projection or a filter, never a join, may
 * hold a {@code RexSubQuery} of the kinds SCALAR_QUERY, EXISTS, IN and SOME; the node's {@code variablesSet} then names
 * the correlation variable that stands for its input's row.
 *
 * <p><b>Calcite's nodes.</b> Project (possibly of no columns), Filter, Join (inner, left, right, full), Correlate (inner,
 * left), Aggregate (one grouping set, on the first columns of its input; see {@link io.skein.planner.calcite.algebra.CalciteAggregate}),
 * Sort (with a literal offset and fetch, if any), Union, Intersect and Minus (two inputs, whose types differ at most in
 * their modifiers).
 *
 * <p><b>Our nodes.</b> ColumnScan, ForeignScan, ConstantRows, ProjectSet, Limit, DistinctOn, With, CteScan, RecursiveUnion
 * and Write, and {@link io.skein.planner.logical.Windowed}. They implement only what our rules use:
 * no metadata, and no digest.
 *
 * <p><b>Order.</b> A node that needs an order carries it as its own collation. A query with ORDER BY ends in a Sort
 * below projections. So does a subquery with ORDER BY, whose order PostgreSQL passes on to the query around it.
 */
@NullMarked
package io.skein.planner.calcite.algebra;

import org.jspecify.annotations.NullMarked;
