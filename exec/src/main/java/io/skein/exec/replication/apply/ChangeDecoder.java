package io.skein.exec.replication.apply;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.core.vector.Batch;
import io.skein.exec.replication.pgoutput.Message;
import io.skein.exec.replication.pgoutput.MessageType;
import io.skein.exec.replication.pgoutput.RemoteCommit;
import java.util.Optional;
import org.agrona.collections.Int2ObjectHashMap;
import org.jspecify.annotations.Nullable;

/** Decodes one worker's messages into change sets, a page at a time. A page ends before another change set's turn. */
final class ChangeDecoder {
    private static final int PAGE_BYTES = 256 << 10;

    private final ApplyContext context;
    private final Changes page = new Changes();
    private final Sealer sealer;

    /** By the numbers of their descriptions. */
    private final Int2ObjectHashMap<Shapes> shapes = new Int2ObjectHashMap<>();

    private Catalog catalog = Catalog.EMPTY;
    private long pageBytes;

    private record Shapes(TupleLayout typed, TupleLayout untyped) {}

    ChangeDecoder(ApplyContext context) {
        this.context = context;
        this.sealer = new Sealer();
    }

    void decode(Message message, int table, ChangeSet changes) {
        switch (message.type()) {
            case INSERT, UPDATE, DELETE, TRUNCATE -> change(message, table, changes);
            case BEGIN -> changes.begin(nextOrdinal(changes));
            case COMMIT -> changes.commit(RemoteCommit.read(message), nextOrdinal(changes));
            case STREAM_STOP -> endPage(changes);
            case STREAM_COMMIT -> {
                message.skip(Integer.BYTES);
                changes.commit(RemoteCommit.read(message), nextOrdinal(changes));
            }
            case STREAM_ABORT -> {
                message.skip(Integer.BYTES);
                changes.rollBack(message.readInt());
            }
            case STREAM_START, RELATION, TYPE, ORIGIN, LOGICAL_MESSAGE -> {
                // The dealer has seen to these.
            }
        }
    }

    private void endPage(ChangeSet changes) {
        if (page.size() > 0) {
            changes.add(page, sealer);
            page.clear();
            pageBytes = 0;
        }
    }

    /** As {@link ChangeSet#finishSome}. */
    boolean finishSome(ChangeSet changes) {
        endPage(changes);
        return changes.finishSome(sealer);
    }

    private long nextOrdinal(ChangeSet changes) {
        return changes.size() + page.size();
    }

    private void change(Message message, int table, ChangeSet changes) {
        if (changes.isStreamed()) {
            changes.enter(message.readInt(), nextOrdinal(changes));
        }
        if (changes.isUnreadable()) {
            return;
        }
        Shapes both = shapesOf(table);
        if (both == null) {
            endPage(changes);
            changes.addUnreadable(context.descriptions().get(table), (Placement.Misfit) context.placement(table));
            return;
        }
        if (message.type() == MessageType.TRUNCATE) {
            page.add(Operation.TRUNCATE, page.sectionFor(both.typed));
        } else {
            message.skip(Integer.BYTES);
            int tuples = message.position();
            if (!addRowChange(message, both.typed)) {
                message.rewind(tuples);
                addRowChange(message, both.untyped);
            }
        }
        pageBytes += message.length();
        if (page.size() == Batch.MAX_ROWS || pageBytes >= PAGE_BYTES) {
            endPage(changes);
        }
    }

    /** Returns false, and adds no change, if a value is not one of its type. */
    private boolean addRowChange(Message message, TupleLayout shape) {
        Changes.Section section = page.sectionFor(shape);
        MessageType type = message.type();
        int marker = message.readByte();
        boolean hasOld = type != MessageType.INSERT && (marker == 'K' || marker == 'O');
        boolean fits = !hasOld || shape.decoder().read(message, section.oldTuples);
        if (type == MessageType.DELETE ? !hasOld : (hasOld ? message.readByte() : marker) != 'N') {
            throw message.malformed("a tuple is missing");
        }
        if (type != MessageType.DELETE) {
            fits &= shape.decoder().read(message, section.newTuples);
        }
        message.requireEnd();
        if (fits) {
            page.add(operationOf(type, hasOld), section);
        }
        return fits;
    }

    private static Operation operationOf(MessageType type, boolean hasOld) {
        if (type == MessageType.UPDATE) {
            return hasOld ? Operation.UPDATE_FROM : Operation.UPDATE;
        }
        return type == MessageType.INSERT ? Operation.INSERT : Operation.DELETE;
    }

    /** Null if the table does not fit. */
    private @Nullable Shapes shapesOf(int table) {
        if (page.size() == 0) {
            followCatalog();
        }
        Shapes both = shapes.get(table);
        if (both == null && context.placement(table) instanceof Placement.Into placement) {
            if (!(catalog.find(placement.tableId()).orElse(null) instanceof TableDefinition local)) {
                throw SqlState.UNDEFINED_TABLE.error(
                        "the local table for \"%s\" has been dropped",
                        placement.columns().name());
            }
            TupleLayout typed = TupleLayout.of(placement, local);
            both = new Shapes(typed, typed.untyped());
            shapes.put(table, both);
        }
        return both;
    }

    private void followCatalog() {
        Catalog latest = context.catalog();
        if (latest.version() != catalog.version()) {
            shapes.values()
                    .removeIf(both -> !latest.find(both.typed.local().id()).equals(Optional.of(both.typed.local())));
        }
        catalog = latest;
    }
}
