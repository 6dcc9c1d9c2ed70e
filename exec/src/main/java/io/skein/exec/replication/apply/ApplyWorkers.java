package io.skein.exec.replication.apply;

import io.skein.core.catalog.Subscription;
import io.skein.core.error.SqlError;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The workers of one connection. A few stay warm, more start while all have work, and those end when they have been idle for
 * a while. Once no more may start, transactions share workers. Only the reader's thread uses it.
 */
final class ApplyWorkers {
    static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(5);

    private static final int WARM = 2;
    private static final int MOST = 16;

    /** The blocks of two transactions are decoded side by side only as far as a ring takes one in. */
    private static final long MOST_RING_BYTES = 4 << 20;

    private static final long LEAST_RING_BYTES = 16 << 10;

    private final ApplyContext context;
    private final Runnable awaitRoom;
    private final Runnable wakeReader;
    private final int most;
    private final long ringBytes;
    private final List<Member> members = new ArrayList<>();

    private static final class Member {
        final ApplyWorker worker;
        long assigned;

        /** What had been assigned when the worker was last found idle, and since when it has been. */
        long assignedWhenIdle = -1;

        long idleSince;

        Member(ApplyWorker worker) {
            this.worker = worker;
        }

        long load() {
            return assigned - worker.finished();
        }

        long idleNanos(long now) {
            if (load() > 0) {
                return 0;
            }
            if (assignedWhenIdle != assigned) {
                assignedWhenIdle = assigned;
                idleSince = now;
            }
            return now - idleSince;
        }
    }

    ApplyWorkers(ApplyContext context, Runnable awaitRoom, Runnable wakeReader) {
        this.context = context;
        this.awaitRoom = awaitRoom;
        this.wakeReader = wakeReader;
        boolean parallel = context.subscription().streaming() == Subscription.Streaming.PARALLEL;
        this.most = parallel ? Math.min(MOST, WARM * (context.job().workers() + 1)) : 1;
        this.ringBytes = Math.max(
                LEAST_RING_BYTES, Math.min(MOST_RING_BYTES, context.pageMemory().limit() / MOST));
        try {
            while (members.size() < Math.min(WARM, most)) {
                hire();
            }
        } catch (SqlError noMemory) {
            context.close();
            throw noMemory;
        }
    }

    /** The worker for a new change set. */
    ApplyWorker assign() {
        Member chosen = members.get(0);
        for (Member member : members) {
            chosen = member.load() < chosen.load() ? member : chosen;
        }
        if (chosen.load() > 0 && members.size() < most && hasMemoryForRing()) {
            chosen = hire();
        }
        chosen.assigned++;
        return chosen.worker;
    }

    /** Ends the workers beyond the warm ones that have long been idle. The oldest get work first, so that some are. */
    void trim(long nanoTime) {
        for (int i = members.size() - 1; i >= WARM; i--) {
            Member member = members.get(i);
            if (member.idleNanos(nanoTime) >= IDLE_NANOS) {
                members.remove(i);
                member.worker.stopAndJoin();
                member.worker.inbox().free();
                context.counts().setRunning(member.worker.number(), false);
            }
        }
    }

    List<ApplyWorker> workers() {
        return members.stream().map(member -> member.worker).toList();
    }

    private Member hire() {
        BitSet taken = new BitSet();
        members.forEach(member -> taken.set(member.worker.number()));
        ApplyWorker worker = new ApplyWorker(
                context,
                taken.nextClearBit(1),
                wakeWorker -> new Inbox(context.memory(), ringBytes, awaitRoom, wakeReader, wakeWorker));
        Member member = new Member(worker);
        members.add(member);
        context.counts().setRunning(worker.number(), true);
        worker.start();
        return member;
    }

    private boolean hasMemoryForRing() {
        boolean granted = context.memory().tryReserve(ringBytes);
        if (granted) {
            context.memory().release(ringBytes);
        }
        return granted;
    }
}
