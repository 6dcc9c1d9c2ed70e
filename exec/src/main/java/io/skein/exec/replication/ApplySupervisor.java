package io.skein.exec.replication;

import io.skein.exec.replication.apply.ApplyFailure;
import io.skein.exec.replication.apply.CommitNotice;
import io.skein.exec.replication.apply.LocalRules;
import io.skein.exec.replication.apply.Subscriber;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Answers what the apply workers of one stream ask of a subscription, and hears what they have done. */
final class ApplySupervisor implements Subscriber {
    private final Attempt attempt;
    private final Runnable keepAlive;
    private final Runnable verifySchema;
    private final Thread reader = Thread.currentThread();

    ApplySupervisor(Attempt attempt, Runnable keepAlive, Runnable verifySchema) {
        this.attempt = attempt;
        this.keepAlive = keepAlive;
        this.verifySchema = verifySchema;
    }

    @Override
    public void keepAlive() {
        keepAlive.run();
    }

    @Override
    public void verifySchema() {
        verifySchema.run();
    }

    @Override
    public void applied(long endLsn, long commitTime) {
        attempt.status.lastCommitTime = commitTime;
        attempt.status.completeAsOf = commitTime;
        LockSupport.unpark(reader);
    }

    @Override
    public void announce(List<CommitNotice> notices) {
        attempt.site.listeners().announce(notices);
    }

    @Override
    public void failed(ApplyFailure cause) {
        LockSupport.unpark(reader);
    }

    @Override
    public LocalRules rules() {
        return attempt.session.rules();
    }
}
