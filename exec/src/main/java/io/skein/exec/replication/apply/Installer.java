package io.skein.exec.replication.apply;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.error.SqlError;
import io.skein.core.transaction.Transaction;
import io.skein.exec.replication.pgoutput.RemoteCommit;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Installs change sets in the publisher's commit order, with as many of its commits in each local one as are ready. */
final class Installer {
    /** Enough to make a sync cheap, and few enough that what is private to the commit stays small. */
    private static final int GROUP_CHANGES = 1 << 16;

    private final ApplyContext context;
    private final Queue<ChangeSet> order = new ConcurrentLinkedQueue<>();
    private final AtomicInteger waiting = new AtomicInteger();
    private final Set<QualifiedName> changedInEnclosing = ConcurrentHashMap.newKeySet();
    private volatile long position;
    private volatile @Nullable RemoteCommit lastCommit;

    Installer(ApplyContext context) {
        this.context = context;
        this.position = context.database().position(context.subscription().id());
    }

    /** The end of the last commit that is durable. */
    long position() {
        return position;
    }

    @Nullable
    RemoteCommit lastCommit() {
        return lastCommit;
    }

    Set<QualifiedName> changedInEnclosing() {
        return Set.copyOf(changedInEnclosing);
    }

    /** How many change sets have yet to become durable. */
    int waiting() {
        return waiting.get();
    }

    /** On the reader's thread: names the change set that commits next. */
    void enqueue(ChangeSet changes) {
        waiting.incrementAndGet();
        order.add(changes);
        if (changes.isReady()) {
            context.job().caller().wake();
        }
    }

    /** Installs some of the change sets whose turn has come, and returns whether there were any. */
    boolean installReady() {
        List<ChangeSet> taken = new ArrayList<>();
        long changes = 0;
        for (ChangeSet next = order.peek();
                next != null && next.isReady() && changes < GROUP_CHANGES;
                next = order.peek()) {
            taken.add(order.remove());
            changes += next.size() + next.commits().size();
        }
        if (taken.isEmpty()) {
            return false;
        }
        List<ChangeSet.Commit> commits = unseenCommits(taken);
        Transaction enclosing = context.enclosing();
        if (enclosing != null) {
            extend(enclosing, commits);
        } else {
            if (commits.stream().anyMatch(commit -> commit.changes().hasDescription())) {
                context.subscriber().verifySchema();
            }
            installInGroups(commits);
        }
        taken.forEach(context::discard);
        waiting.addAndGet(-taken.size());
        return true;
    }

    /** A publisher that has crashed may send commits again. */
    private List<ChangeSet.Commit> unseenCommits(List<ChangeSet> changeSets) {
        List<ChangeSet.Commit> commits = new ArrayList<>();
        RemoteCommit last = lastCommit;
        long seen = last == null ? position : last.end();
        for (ChangeSet changes : changeSets) {
            for (ChangeSet.Commit commit : changes.commits()) {
                if (commit.remote().end() > seen) {
                    seen = commit.remote().end();
                    commits.add(isSkipped(commit) ? commit.emptied() : commit);
                }
            }
        }
        return commits;
    }

    private boolean isSkipped(ChangeSet.Commit commit) {
        List<Long> skips = context.subscription().skips();
        return !skips.isEmpty() && skips.contains(commit.remote().position());
    }

    /** There is no second attempt to find the commit at fault, so each is written in full before the next. */
    private void extend(Transaction enclosing, List<ChangeSet.Commit> commits) {
        tablesOf(commits).forEach(enclosing::lockExclusively);
        try (Installation installation = new Installation(context, enclosing)) {
            for (ChangeSet.Commit commit : commits) {
                try {
                    changedInEnclosing.addAll(installation.apply(commit));
                    installation.finish();
                } catch (SqlError | Rejection refused) {
                    context.job().checkCancelled();
                    throw Rejection.of(refused, commit.remote().position());
                }
                lastCommit = commit.remote();
            }
        }
        count(commits);
    }

    private void installInGroups(List<ChangeSet.Commit> commits) {
        int from = 0;
        for (int i = 0; i < commits.size(); i++) {
            if (commits.get(i).hasRowGroups()) {
                install(commits.subList(from, i));
                install(commits.subList(i, i + 1));
                from = i + 1;
            }
        }
        install(commits.subList(from, commits.size()));
    }

    /** A group that fails is halved, until all before the commit at fault are in. */
    private void install(List<ChangeSet.Commit> group) {
        if (group.isEmpty()) {
            return;
        }
        RemoteCommit last = group.get(group.size() - 1).remote();
        Transaction transaction = TableLocks.begin(context, tablesOf(group));
        try {
            List<CommitNotice> notices = write(group, transaction);
            if (notices != null) {
                long id = context.subscription().id();
                transaction.advance(
                        id, context.database().progress(id).after(last.position(), last.end(), last.time()));
                transaction.commit(true);
                count(group);
                lastCommit = last;
                position = last.end();
                context.subscriber().applied(last.end(), last.time());
                context.subscriber().announce(notices);
                return;
            }
        } finally {
            transaction.rollback();
        }
        install(group.subList(0, group.size() / 2));
        install(group.subList(group.size() / 2, group.size()));
    }

    /** Returns null if one of several commits cannot be applied. */
    private @Nullable List<CommitNotice> write(List<ChangeSet.Commit> group, Transaction transaction) {
        try (Installation installation = new Installation(context, transaction)) {
            List<CommitNotice> notices = new ArrayList<>(group.size());
            for (ChangeSet.Commit commit : group) {
                Set<QualifiedName> tables = installation.apply(commit);
                if (!tables.isEmpty()) {
                    RemoteCommit remote = commit.remote();
                    notices.add(new CommitNotice(context.subscription().name(), remote.end(), remote.time(), tables));
                }
            }
            installation.finish();
            return notices;
        } catch (SqlError | Rejection refused) {
            context.job().checkCancelled();
            if (group.size() == 1) {
                throw Rejection.of(refused, group.get(0).remote().position());
            }
            return null;
        }
    }

    private static Set<Long> tablesOf(List<ChangeSet.Commit> group) {
        Set<Long> tables = new TreeSet<>();
        group.stream().map(ChangeSet.Commit::changes).distinct().forEach(changes -> tables.addAll(changes.tableIds()));
        return tables;
    }

    private void count(List<ChangeSet.Commit> group) {
        int from = 0;
        long changes = 0;
        for (int i = 0; i < group.size(); i++) {
            int worker = group.get(i).changes().worker();
            changes += group.get(i).end() - group.get(i).first();
            if (i + 1 == group.size() || group.get(i + 1).changes().worker() != worker) {
                context.counts().add(worker, i + 1 - from, changes);
                from = i + 1;
                changes = 0;
            }
        }
    }
}
