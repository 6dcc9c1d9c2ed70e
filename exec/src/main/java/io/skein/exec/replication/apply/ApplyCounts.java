package io.skein.exec.replication.apply;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** How much of what has been committed each worker decoded. It may serve one applier after another; any thread may read it. */
public final class ApplyCounts {
    private final Map<Integer, Worker> workers = new TreeMap<>();

    /** The totals of the workers that have had a number, which counts from 1. */
    public record Worker(int number, boolean running, long transactions, long changes) {}

    public synchronized List<Worker> workers() {
        return List.copyOf(workers.values());
    }

    synchronized void setRunning(int number, boolean running) {
        Worker old = of(number);
        workers.put(number, new Worker(number, running, old.transactions, old.changes));
    }

    synchronized void add(int number, long transactions, long changes) {
        Worker old = of(number);
        workers.put(number, new Worker(number, old.running, old.transactions + transactions, old.changes + changes));
    }

    private Worker of(int number) {
        return workers.getOrDefault(number, new Worker(number, false, 0, 0));
    }
}
