package io.skein.exec.replication.apply;

import org.agrona.collections.Int2IntHashMap;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.LongArrayList;

/** Where each subtransaction of a streamed transaction made its first change. */
final class Subtransactions {
    static final long NO_CHANGE = -1;

    private static final int UNKNOWN = -1;

    private final IntArrayList xids = new IntArrayList();
    private final LongArrayList firstChanges = new LongArrayList();
    private final Int2IntHashMap places = new Int2IntHashMap(UNKNOWN);

    void noteChange(int xid, long ordinal) {
        if (places.get(xid) == UNKNOWN) {
            places.put(xid, xids.size());
            xids.addInt(xid);
            firstChanges.addLong(ordinal);
        }
    }

    /** Forgets a subtransaction and those that began within it. Returns the ordinal of its first change, if it has one. */
    long abort(int xid) {
        int place = places.get(xid);
        long first = NO_CHANGE;
        while (place != UNKNOWN && xids.size() > place) {
            places.remove(xids.removeAt(xids.size() - 1));
            first = firstChanges.removeAt(firstChanges.size() - 1);
        }
        return first;
    }
}
