package io.skein.exec.replication;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.Subscription;
import io.skein.exec.replication.publisher.ChangeStream;
import io.skein.exec.replication.publisher.Publisher;
import io.skein.exec.replication.publisher.PublisherCatalog;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Breaks a deadlock with a publisher whose synchronous standby the subscription is. A new slot waits for the publisher's
 * writers, and their commits wait for the subscription's confirmation. So while the subscription waits for a lock there, this
 * confirms for it. It uses a physical stream, which has no slot, so the subscription's slot stays where it is and loses nothing.
 */
final class StandIn implements AutoCloseable {
    private static final long PATIENCE_MILLIS = 200;

    private final Semaphore dismissed = new Semaphore(0);
    private final PublisherCall<?> call;

    StandIn(Subscription subscription) {
        this.call = new PublisherCall<>(subscription, "stand-in", publisher -> {
            if (becomesNeeded(publisher)) {
                confirmAll(publisher.replication().physicalStream());
            }
            return this;
        });
    }

    @Override
    public void close() {
        dismissed.release();
        call.close();
    }

    private boolean becomesNeeded(Publisher publisher) {
        if (isDismissedSoon()) {
            return false;
        }
        try (PublisherCatalog catalog = publisher.catalog()) {
            while (!(catalog.waitsForSubscriber() && catalog.holdsUpSubscriber())) {
                if (isDismissedSoon()) {
                    return false;
                }
            }
            return true;
        }
    }

    private boolean isDismissedSoon() {
        try {
            return dismissed.tryAcquire(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    private void confirmAll(ChangeStream stream) {
        Pulse pulse = new Pulse(stream);
        while (!dismissed.tryAcquire()) {
            byte[] frame = pulse.poll();
            pulse.answer(frame == null ? Lsn.NONE : ChangeStream.logEnd(frame), false);
        }
    }
}
