/**
 * How the engine lives in the application's process: its stack, its heap, its JIT compiler and its file permissions.
 *
 * <p>Every stage recurses over a statement's tree, and the caller's stack may be small or a virtual thread's. So the
 * parser and the binder measure the tree as they go, an ordinary one is handled where it is, and a deep one on a
 * {@link io.skein.core.host.DeepStack}. Catching an overflow would not do: one that strikes while a class is being
 * initialized leaves that class unusable for the life of the JVM. The application may also have used up the stack
 * itself, which {@link io.skein.core.host.StackRoom} finds out before any work begins.
 *
 * <p>The heap is guarded in three steps. {@link io.skein.core.host.HeapShare} bounds each value and batch.
 * {@link io.skein.core.host.HeapAllowance} deals out workers by estimate, across all statements of the JVM. Where the
 * estimates are wrong, {@link io.skein.core.host.LargeBuffers} refuses a statement before the heap is full. If it
 * fills all the same, {@link io.skein.core.host.FinallyGuard} makes sure that locks and tasks are still released.
 */
@NullMarked
package io.skein.core.host;

import org.jspecify.annotations.NullMarked;
