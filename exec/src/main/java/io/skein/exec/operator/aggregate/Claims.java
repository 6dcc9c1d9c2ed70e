package io.skein.exec.operator.aggregate;

import io.skein.exec.operator.Barrier;
import io.skein.exec.operator.SharedState;
import io.skein.exec.runtime.schedule.Strand;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Which keys each participant of a partial aggregate has met, if they ascended for all of them, as they do in a table
 * that is stored in their order. A group that no other participant claims is then complete.
 */
final class Claims implements SharedState {
    private final Barrier stated;
    private final List<KeySpans> spans = new CopyOnWriteArrayList<>();
    private volatile boolean withdrawn;

    Claims(int parties) {
        this.stated = new Barrier(parties);
    }

    /** Each participant calls this or {@link #withdraw}, and not both. */
    void state(KeySpans own, Strand strand) {
        spans.add(own);
        stated.arrive(strand, () -> {});
    }

    /** Says that one participant cannot tell its keys, so that no group is known to be complete. */
    void withdraw() {
        withdrawn = true;
        stated.open();
    }

    boolean areSettled() {
        return stated.isOpen();
    }

    boolean areWithdrawn() {
        return withdrawn;
    }

    /** The groups of a participant, whose keys ascend, that another may have too. */
    BitSet contested(KeySpans own, HashedGroups groups) {
        BitSet contested = new BitSet();
        for (KeySpans other : spans) {
            int from = 0;
            for (int span = 0; other != own && span < other.size(); span++) {
                long least = other.least(span);
                long greatest = other.greatest(span);
                from = groups.firstFrom(from, key -> key >= least);
                contested.set(from, groups.firstFrom(from, key -> key > greatest));
            }
        }
        return contested;
    }
}
