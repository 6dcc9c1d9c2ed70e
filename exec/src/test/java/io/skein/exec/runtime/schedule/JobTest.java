package io.skein.exec.runtime.schedule;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class JobTest {
    private final AtomicInteger released = new AtomicInteger();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void tasksThatWakeEachOtherLoseNoWakeUp(int threads) {
        try (WorkerPool pool = new WorkerPool(threads, () -> {})) {
            Job job = begin(pool, 0);
            AtomicInteger ball = new AtomicInteger();
            List<Task> players = new ArrayList<>();
            for (int seat = 0; seat < 3; seat++) {
                int own = seat;
                players.add(task(job, () -> {
                    if (ball.get() % 3 == own && ball.get() < 30_000) {
                        ball.incrementAndGet();
                        players.forEach(Task::wake);
                    }
                    return ball.get() == 30_000;
                }));
            }
            job.runAll(players);
            assertEquals(30_000, ball.get());
            assertEquals(3, released.get());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void theFirstErrorStopsEveryTask(int threads) {
        try (WorkerPool pool = new WorkerPool(threads, () -> {})) {
            Job job = begin(pool, 0);
            Task failing = task(job, () -> {
                throw SqlState.DIVISION_BY_ZERO.error("division by zero");
            });
            SqlError error = assertThrows(
                    SqlError.class, () -> job.runAll(List.of(task(job, () -> false), failing, task(job, () -> false))));
            assertEquals(SqlState.DIVISION_BY_ZERO, error.state());
            assertEquals(3, released.get());
        }
    }

    @Test
    void aTimeOutEndsAWaitThatNobodyWouldWake() {
        try (WorkerPool pool = new WorkerPool(2, () -> {})) {
            Job job = begin(pool, 20);
            SqlError error = assertThrows(SqlError.class, () -> job.runAll(List.of(task(job, () -> false))));
            assertEquals(SqlState.QUERY_CANCELED, error.state());
            assertEquals(1, released.get());
        }
    }

    @Test
    void closingThePoolEndsItsThreads() {
        AtomicReference<Thread> worker = new AtomicReference<>();
        try (WorkerPool pool = new WorkerPool(2, () -> {})) {
            Task task = task(begin(pool, 0), () -> worker.compareAndSet(null, Thread.currentThread()));
            task.start();
            while (!task.isDone()) {
                Thread.yield();
            }
            assertTrue(worker.get().isAlive());
        }
        assertEquals(Thread.State.TERMINATED, worker.get().getState());
    }

    @Test
    void anInterruptThatOneTaskLeavesDoesNotReachTheNext() throws Exception {
        try (WorkerPool pool = new WorkerPool(2, () -> {})) {
            CompletableFuture<Boolean> interrupted = new CompletableFuture<>();
            Task next = task(
                    begin(pool, 0),
                    () -> interrupted.complete(Thread.currentThread().isInterrupted()));
            task(begin(pool, 0), () -> {
                        Thread.currentThread().interrupt();
                        next.start();
                        return true;
                    })
                    .start();
            assertFalse(interrupted.get());
        }
    }

    private static Job begin(WorkerPool pool, long timeoutMillis) {
        Job job = new Job(pool);
        job.begin(timeoutMillis);
        return job;
    }

    private Task task(Job job, BooleanSupplier step) {
        return new Task(job) {
            @Override
            protected boolean step() {
                return step.getAsBoolean();
            }

            @Override
            protected void release() {
                released.incrementAndGet();
            }
        };
    }

    @Test
    void thePoolTakesTurnsAtTheTasksOfAllJobs() throws InterruptedException {
        try (WorkerPool single = new WorkerPool(2, () -> {})) {
            List<Job> jobs = Stream.generate(() -> new Job(single)).limit(50).toList();
            CountDownLatch served = new CountDownLatch(jobs.size());
            for (Job each : jobs) {
                new Task(each) {
                    private int turns;

                    @Override
                    protected boolean step() {
                        while (!shouldYield()) {
                            Thread.onSpinWait();
                        }
                        if (++turns == 10) {
                            served.countDown();
                        }
                        return false;
                    }
                }.start();
            }
            // No caller helps and no task ever ends, so only the one worker's fairness can get each its tenth turn.
            assertTrue(served.await(1, TimeUnit.MINUTES));
            jobs.forEach(Job::stopAll);
        }
    }
}
