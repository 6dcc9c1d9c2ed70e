/**
 * Which partitions a row or a condition leads to. Values are normalized keys throughout, so one search serves bounds of
 * any types and any number of columns.
 *
 * <pre>
 * PruneStep ─ Pruner ─▶ a KeySet for each key column ─ Region ─▶ stretches of a BoundMap ─ PartitionWalk ─▶ leaves
 * </pre>
 *
 * <p>Pruning may keep too much, never too little: the scan still applies the whole condition. Each leaf that survives
 * costs one search, when it is asked for, and the others cost nothing.
 */
@NullMarked
package io.skein.core.plan.partition;

import org.jspecify.annotations.NullMarked;
