/**
 * Evaluates expressions a batch at a time, for the executor and for the planner's constant folding.
 *
 * <p>An expression compiles to a tree of evaluators, each with its own result vector. Where SQL evaluates an operand for
 * only some rows, those rows are gathered into a smaller batch, so kernels need no selection and raise no error for a
 * row that a guard has ruled out.
 */
@NullMarked
package io.skein.core.expr.evaluate;

import org.jspecify.annotations.NullMarked;
