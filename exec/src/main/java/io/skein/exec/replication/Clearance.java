package io.skein.exec.replication;

import io.skein.core.catalog.Lsn;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * How far the tables are known to equal the publisher's. That the stream has passed a position does not prove it, since the
 * stream is silent about DDL. It takes a look at the publisher's schema that began after the position was asked for. All who
 * wait share the next look.
 */
final class Clearance {
    private final AtomicLong wanted = new AtomicLong();
    private volatile long granted;
    private volatile @Nullable Thread watcher;

    /** Whether a position that the stream has passed is cleared. If not, it asks for a look. */
    boolean covers(long position) {
        // Before the first look nothing is cleared, not even the very first position.
        long needed = Math.max(position, Lsn.NONE + 1);
        if (granted >= needed) {
            return true;
        }
        if (wanted.getAndAccumulate(needed, Math::max) < needed) {
            LockSupport.unpark(watcher);
        }
        return false;
    }

    /** What a look that begins now will clear. */
    long wanted() {
        return wanted.get();
    }

    boolean isWanted() {
        return wanted.get() > granted;
    }

    void grant(long position) {
        granted = position;
    }

    /** After a gap the same positions may stand for other commits. */
    void revoke() {
        wanted.set(Lsn.NONE);
        granted = Lsn.NONE;
    }

    void wake(Thread thread) {
        watcher = thread;
    }
}
