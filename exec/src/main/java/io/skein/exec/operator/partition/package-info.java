/**
 * Reading partitioned tables. The plan has one input for all leaves, and the operators of that input serve leaf after
 * leaf, so nothing is made for a partition that does not survive, and little for one that does.
 *
 * <p>Pruning runs at the first call for rows. By then bind parameters, subquery results, the outer row and the keys of a
 * join's build side are all known, so one search applies what each stage has added. Where the steps name one leaf, a
 * look-up operator takes the Append's place.
 */
@NullMarked
package io.skein.exec.operator.partition;

import org.jspecify.annotations.NullMarked;
