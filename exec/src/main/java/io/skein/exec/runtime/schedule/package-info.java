/**
 * The database's threads, and the tasks that they run.
 *
 * <p>No pool thread waits for a query. A {@link io.skein.exec.runtime.schedule.Task} runs a step, and returns when it has had
 * its turn or cannot go on; whoever removes the obstacle wakes it. The thread that called the statement runs the tasks
 * of its {@link io.skein.exec.runtime.schedule.Job} too, so a statement finishes even if no pool thread is free.
 */
@NullMarked
package io.skein.exec.runtime.schedule;

import org.jspecify.annotations.NullMarked;
