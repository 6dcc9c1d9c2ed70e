package io.skein.exec.replication.pgoutput;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.agrona.collections.Int2IntHashMap;

/**
 * The tables that a stream has described. Each distinct description gets a number, which any thread may look up. A streamed
 * transaction may have altered a table, so its descriptions hold for others only once it has committed.
 */
public final class Descriptions {
    private static final int NONE = -1;

    private final List<RemoteTable> byNumber = new CopyOnWriteArrayList<>();
    private final Map<RemoteTable, Integer> numbers = new HashMap<>();
    private final Scope committed = new Scope();

    /** The descriptions that hold within one streamed transaction, or outside all. */
    public final class Scope {
        private final Int2IntHashMap byOid = new Int2IntHashMap(NONE);

        private Scope() {}

        /** Takes in the rest of a Relation message, and returns the OID of its table. */
        public long describe(Message message) {
            RemoteTable table = RemoteTable.read(message);
            byOid.put((int) table.oid(), numberOf(table));
            return table.oid();
        }

        /** Reads the OID of a table, and returns the number of its description. */
        public int readTable(Message message) {
            int oid = message.readInt();
            int number = byOid.get(oid);
            number = number == NONE ? committed.byOid.get(oid) : number;
            if (number == NONE) {
                throw message.malformed("table " + Integer.toUnsignedString(oid) + " has not been described");
            }
            return number;
        }

        /** A rollback to a savepoint may undo an alteration, so the publisher describes each table anew. */
        public void forget() {
            byOid.clear();
        }

        public void commit() {
            committed.byOid.putAll(byOid);
        }
    }

    public Scope committed() {
        return committed;
    }

    public Scope newScope() {
        return new Scope();
    }

    public RemoteTable get(int number) {
        return byNumber.get(number);
    }

    /** Gives the description a number, unless it has one. */
    public int numberOf(RemoteTable table) {
        if (numbers.putIfAbsent(table, byNumber.size()) == null) {
            byNumber.add(table);
        }
        return Objects.requireNonNull(numbers.get(table));
    }
}
