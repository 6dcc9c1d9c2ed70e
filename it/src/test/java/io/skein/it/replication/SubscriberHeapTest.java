package io.skein.it.replication;

import static org.junit.jupiter.api.Assertions.assertFalse;

import io.skein.exec.session.Databases;
import io.skein.exec.session.Session;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** A full heap is no fault of the rows, so a subscription tries again by itself. */
class SubscriberHeapTest extends WithPublisher {
    @Test
    void theCopyAndTheStreamOutlastAFullHeap() throws SQLException {
        AtomicBoolean full = new AtomicBoolean(true);
        Thread application = Thread.currentThread();
        try (Session session = Databases.connect(home.toString(), Map.of())) {
            session.instance().database().budget().inject(point -> {
                if (Thread.currentThread() != application && full.getAndSet(false)) {
                    throw new OutOfMemoryError();
                }
                return false;
            });
            pair.subscribe("");
            pair.assertSame(ROWS);
            assertFalse(full.getAndSet(true));

            pair.remote("UPDATE t SET v = v + 1");
            pair.assertSame(ROWS);
            assertFalse(full.get());
        }
    }
}
