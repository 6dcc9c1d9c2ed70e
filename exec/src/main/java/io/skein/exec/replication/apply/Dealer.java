package io.skein.exec.replication.apply;

import io.skein.exec.replication.pgoutput.Descriptions;
import io.skein.exec.replication.pgoutput.Message;
import io.skein.exec.replication.pgoutput.RemoteTable;
import java.util.BitSet;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The reader's side: follows the protocol, sends each transaction to a worker, and tells the installer the order of the
 * commits. A streamed transaction stays with one worker; consecutive small ones travel together, as a parcel.
 */
final class Dealer {
    /** Enough that handing a parcel over costs little beside decoding it. */
    private static final int PARCEL_BYTES = 64 << 10;

    /** How many change sets may wait for the installer. All of them are whole, so waiting for it cannot be in vain. */
    private static final int MOST_WAITING = 64;

    private final ApplyContext context;
    private final Placements placements;
    private final ApplyWorkers crew;
    private final Installer installer;
    private final Runnable awaitRoom;
    private final Message message = new Message();
    private final Int2ObjectHashMap<Assignment> streams = new Int2ObjectHashMap<>();

    // Sets of descriptions, by their numbers.
    private final BitSet placed = new BitSet();
    private final BitSet leftOut = new BitSet();

    /** That of the top-level transaction that is open. */
    private int xid;

    /** The OID of the table that has been described since the last change, or 0. */
    private long justDescribed;

    private @Nullable Assignment parcel;
    private long parcelBytes;

    /** The small transaction or the block that is open. */
    private @Nullable Assignment current;

    private record Assignment(ChangeSet changes, Inbox inbox, Descriptions.Scope tables) {}

    Dealer(ApplyContext context, Placements placements, ApplyWorkers crew, Installer installer, Runnable awaitRoom) {
        this.context = context;
        this.placements = placements;
        this.crew = crew;
        this.installer = installer;
        this.awaitRoom = awaitRoom;
    }

    void accept(byte[] data, int start, int length) {
        message.open(data, start, length);
        switch (message.type()) {
            case INSERT, UPDATE, DELETE -> changeRow(enterChange());
            case TRUNCATE -> truncate(enterChange());
            case RELATION -> describe(enterChange());
            case BEGIN -> begin();
            case COMMIT -> commit();
            case STREAM_START -> startBlock();
            case STREAM_STOP -> stopBlock();
            case STREAM_COMMIT -> commitStream();
            case STREAM_ABORT -> abortStream();
            case ORIGIN, TYPE, LOGICAL_MESSAGE -> {
                // They change no row, and values are read by the types of the local columns.
            }
        }
        parcelBytes += length;
    }

    void flush(long nanoTime) {
        if (current == null) {
            closeParcel();
        } else {
            current.inbox.publish();
        }
        crew.trim(nanoTime);
    }

    boolean isIdle() {
        return parcel == null && installer.waiting() == 0;
    }

    private void begin() {
        requireNoneOpen();
        message.skip(2 * Long.BYTES);
        xid = message.readInt();
        message.requireEnd();
        if (parcel == null) {
            parcel = assign(false);
            parcel.inbox.hand(parcel.changes);
            parcelBytes = 0;
        }
        current = parcel;
        parcel.inbox.send(message, Inbox.NO_TABLE);
    }

    private void commit() {
        leave(false);
        // An installer that has nothing to do gains nothing from a fuller parcel.
        if (parcelBytes >= PARCEL_BYTES || installer.waiting() == 0) {
            closeParcel();
        }
    }

    private void closeParcel() {
        Assignment full = parcel;
        if (full != null) {
            full.inbox.endParcel();
            enqueue(full);
            parcel = null;
        }
    }

    private void startBlock() {
        requireNoneOpen();
        xid = message.readInt();
        boolean isFirst = message.readByte() != 0;
        message.requireEnd();
        if (isFirst == streams.containsKey(xid)) {
            throw message.malformed(isFirst ? "its transaction has begun already" : "its transaction has not begun");
        }
        closeParcel();
        if (isFirst) {
            streams.put(xid, assign(true));
        }
        current = streams.get(xid);
        resume(current);
    }

    private void stopBlock() {
        leave(true).inbox.publish();
    }

    private void commitStream() {
        requireNoneOpen();
        Assignment stream = streams.remove(message.readInt());
        if (stream == null) {
            throw message.malformed("its transaction has not begun");
        }
        closeParcel();
        stream.tables.commit();
        resume(stream);
        enqueue(stream);
    }

    private void abortStream() {
        requireNoneOpen();
        int top = message.readInt();
        Assignment stream = message.readInt() == top ? streams.remove(top) : streams.get(top);
        if (stream != null) {
            closeParcel();
            stream.tables.forget();
            resume(stream);
            stream.inbox.publish();
        }
    }

    /** The open transaction, with the message at the field after the id of the subtransaction, if it has one. */
    private Assignment enterChange() {
        if (current == null) {
            throw message.malformed("no transaction is open");
        }
        if (current.changes.isStreamed()) {
            message.skip(Integer.BYTES);
        }
        return current;
    }

    private void truncate(Assignment transaction) {
        int tables = message.readInt();
        // CASCADE has had its effect on the list of tables, and sequences are not replicated.
        message.skip(1);
        for (int i = 0; i < tables; i++) {
            forward(transaction, transaction.tables.readTable(message));
        }
        message.requireEnd();
    }

    /** Before the first change that a partition sends under its root's name, the publisher describes the root and then the partition. */
    private void changeRow(Assignment transaction) {
        int table = transaction.tables.readTable(message);
        if (justDescribed != 0
                && justDescribed != context.descriptions().get(table).oid()) {
            RemoteTable root = context.descriptions().get(table).from(new RemoteTable.Source(justDescribed, xid));
            if (placements.of(root) instanceof Placement.Misfit) {
                table = context.descriptions().numberOf(root);
            }
        }
        forward(transaction, table);
    }

    private void forward(Assignment transaction, int table) {
        justDescribed = 0;
        if (!placed.get(table)) {
            Placement placement = placements.of(context.descriptions().get(table));
            context.place(table, placement);
            placed.set(table);
            leftOut.set(table, placement instanceof Placement.LeftOut);
        }
        if (!leftOut.get(table)) {
            transaction.inbox.send(message, table);
        }
    }

    private void describe(Assignment transaction) {
        justDescribed = transaction.tables.describe(message);
        transaction.changes.noteDescription();
    }

    private Assignment assign(boolean streamed) {
        ApplyWorker worker = crew.assign();
        Descriptions descriptions = context.descriptions();
        return new Assignment(
                context.newChangeSet(worker.number(), streamed),
                worker.inbox(),
                streamed ? descriptions.newScope() : descriptions.committed());
    }

    private void resume(Assignment stream) {
        stream.inbox.hand(stream.changes);
        stream.inbox.send(message, Inbox.NO_TABLE);
    }

    private Assignment leave(boolean streamed) {
        Assignment open = current;
        if (open == null || open.changes.isStreamed() != streamed) {
            throw message.malformed(streamed ? "no block is open" : "no transaction is open");
        }
        open.inbox.send(message, Inbox.NO_TABLE);
        current = null;
        return open;
    }

    private void enqueue(Assignment whole) {
        whole.inbox.publish();
        installer.enqueue(whole.changes);
        while (installer.waiting() > MOST_WAITING) {
            awaitRoom.run();
        }
    }

    private void requireNoneOpen() {
        if (current != null) {
            throw message.malformed("a transaction or a block is still open");
        }
    }
}
