package io.skein.it.frameworks;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;

/** The kinds of thread that applications run on. The tests compile for JDK 17, so they reach virtual ones by reflection. */
enum Threads {
    PLATFORM,
    VIRTUAL;

    <T> FutureTask<T> start(Callable<T> work) throws ReflectiveOperationException {
        FutureTask<T> task = new FutureTask<>(work);
        if (this == PLATFORM) {
            new Thread(task).start();
        } else {
            Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, task);
        }
        return task;
    }

    static List<Threads> available() {
        return Runtime.version().feature() >= 21 ? List.of(values()) : List.of(PLATFORM);
    }
}
