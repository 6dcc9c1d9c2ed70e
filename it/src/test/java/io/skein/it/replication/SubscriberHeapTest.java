package io.skein.it.replication;

import static org.junit.jupiter.api.Assertions.assertFalse;

import io.skein.Database;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** A full heap is no fault of the rows, so a subscription tries again by itself. */
class SubscriberHeapTest extends WithPublisher {
    @Test
    void theCopyAndTheStreamOutlastAFullHeap() throws SQLException {
        AtomicBoolean full = new AtomicBoolean(true);
        try (Database database = Database.open(home)) {
            database.registerFunction("allocates", Integer.class, Boolean.class, value -> {
                if (full.getAndSet(false)) {
                    throw new OutOfMemoryError();
                }
                return true;
            });
            pair.local("CREATE TABLE t (id int PRIMARY KEY, v int CHECK (allocates(v)))");
            pair.subscribe("");
            pair.assertSame(ROWS);
            assertFalse(full.getAndSet(true));

            pair.remote("UPDATE t SET v = v + 1");
            pair.assertSame(ROWS);
            assertFalse(full.get());
        }
    }
}
