package io.skein.exec.replication;

import io.skein.core.catalog.Lsn;
import io.skein.core.catalog.ReplicaProgress;
import io.skein.core.catalog.ReplicaProgress.Landmark;
import io.skein.core.catalog.ReplicaProgress.Origin;
import io.skein.exec.replication.publisher.ChangeStream;
import io.skein.exec.replication.publisher.ReplicationLink;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks that a slot continues exactly where the tables stand. The stream gives no proof of that: after a restore at either end
 * it simply starts somewhere else.
 */
final class Continuity {
    private static final String RESTORED = "the publisher was restored to an earlier state";

    private Continuity() {}

    /** Returns the progress to go on from, or throws a {@link Gap}. It confirms nothing. */
    static ReplicaProgress check(ReplicaProgress stored, Feed feed, ReplicationLink.LogEnd log) {
        Origin known = stored.origin();
        if (feed.isTemporary()) {
            if (known != null) {
                throw new Gap("the temporary slot ended with its connection");
            }
            return stored;
        }
        ReplicationLink.SlotState slot = feed.idleSlot();
        if (slot == null) {
            throw new Gap("the slot was dropped");
        }
        if (slot.invalidated()) {
            throw new Gap("the publisher gave up the log that the slot needed");
        }
        if (slot.twoPhase()) {
            throw new Gap("the slot was made for two-phase decoding");
        }
        if (stored.position() > log.position()) {
            throw new Gap(RESTORED);
        }
        if (known == null) {
            // A new subscription starts where its slot does. One from format 1 may have confirmed more than it stored.
            return new ReplicaProgress(log.origin(), Math.max(stored.position(), slot.confirmed()), null);
        }
        requireSameHistory(known, stored.position(), log.origin(), feed.link());
        if (slot.confirmed() > stored.position()) {
            throw new Gap("the slot is ahead of the tables, because it was made again or read by another subscriber, "
                    + "or because this database was restored");
        }
        if (slot.confirmed() < stored.position()) {
            requireSameCommits(stored, slot.confirmed(), feed);
        }
        return new ReplicaProgress(log.origin(), stored.position(), stored.lastCommit());
    }

    private static void requireSameHistory(Origin known, long position, Origin now, ReplicationLink link) {
        if (!known.systemId().equals(now.systemId())) {
            throw new Gap("the publisher is another server");
        }
        if (known.timeline() != now.timeline() && link.forkPosition(known.timeline(), now.timeline()) < position) {
            throw new Gap("the publisher failed over or was restored, and lacks changes that were applied here");
        }
    }

    /**
     * A slot falls behind when its publisher restarts, and also when that is restored and then writes past our position. Only
     * in the first case does it send our last commit again, and no other between that and our position.
     */
    private static void requireSameCommits(ReplicaProgress stored, long slotPosition, Feed feed) {
        Landmark last = stored.lastCommit();
        Landmark expected = last != null && last.position() >= slotPosition ? last : null;
        ChangeStream stream = feed.stream(expected == null ? slotPosition : expected.position());
        if (!Objects.equals(expected, nextCommit(stream, stored.position()))
                || (expected != null && nextCommit(stream, stored.position()) != null)) {
            throw new Gap(RESTORED);
        }
    }

    private static @Nullable Landmark nextCommit(ChangeStream stream, long limit) {
        Pulse pulse = new Pulse(stream);
        while (true) {
            byte[] frame = pulse.poll();
            pulse.answer(Lsn.NONE, frame != null && ChangeStream.asksForStatus(frame));
            if (frame == null) {
                continue;
            }
            long commit = ChangeStream.commitPosition(frame);
            if (commit >= limit || (ChangeStream.isKeepalive(frame) && ChangeStream.position(frame) >= limit)) {
                return null;
            }
            if (commit != Lsn.NONE) {
                return new Landmark(commit, ChangeStream.commitTime(frame));
            }
        }
    }
}
