/**
 * What every operator is and has: its life cycle, the participant that runs it, and the execution that they serve.
 *
 * <p>Operators pull batches and never block. One that cannot go on answers {@code PENDING}, which travels up to its
 * task; all that it needs to resume is in its fields. Its constructor takes its plan node and its
 * {@link io.skein.exec.operator.Participant}, and allocates little, since a small statement may never fill a batch.
 * A {@code Seam} stands between it and its reader, so that the JIT compiles each apart.
 */
@NullMarked
package io.skein.exec.operator;

import org.jspecify.annotations.NullMarked;
