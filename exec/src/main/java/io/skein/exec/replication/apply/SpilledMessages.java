package io.skein.exec.replication.apply;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.exec.replication.pgoutput.Message;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** The messages of a streamed transaction, which wait undecoded in a file for its commit. */
final class SpilledMessages implements AutoCloseable {
    private static final List<SqlType> TYPES = List.of(BuiltinTypes.BYTEA, BuiltinTypes.INTEGER);
    private static final int STAGED_BYTES = 64 << 10;

    private final BatchSpool spool;
    private final Batch staged = Batch.of(TYPES);
    private BatchSpool.@Nullable Reader reader;

    SpilledMessages(MemoryAccount memory) {
        this.spool = new BatchSpool(TYPES, memory.child(0));
    }

    void add(Message message, int table) {
        int row = staged.size();
        BytesVector bodies = (BytesVector) staged.column(0);
        LongVector tables = (LongVector) staged.column(1);
        bodies.ensureCapacity(row + 1);
        tables.ensureCapacity(row + 1);
        bodies.setBytes(row, message.data(), message.start(), message.length());
        tables.values()[row] = table;
        staged.withSize(row + 1);
        if (bodies.usedBytes() >= STAGED_BYTES) {
            write();
        }
    }

    /** Passes on the next few messages with their tables, once all have been added. Returns false if none was left. */
    boolean replaySome(ObjIntConsumer<Message> action) {
        if (reader == null) {
            write();
            reader = spool.reader();
        }
        Batch batch = reader.next();
        Message message = new Message();
        for (int row = 0; row < batch.size(); row++) {
            BytesVector bodies = (BytesVector) batch.column(0);
            message.open(bodies.data(), bodies.starts()[row], bodies.lengths()[row]);
            action.accept(message, (int) ((LongVector) batch.column(1)).values()[row]);
        }
        return batch.hasRows();
    }

    @Override
    public void close() {
        spool.close();
    }

    private void write() {
        spool.append(staged);
        staged.reset(0);
    }
}
