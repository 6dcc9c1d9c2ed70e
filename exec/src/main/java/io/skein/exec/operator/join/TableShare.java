package io.skein.exec.operator.join;

import io.skein.core.memory.MemoryAccount;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Selection;
import io.skein.core.vector.Vector;
import io.skein.exec.runtime.buffer.BatchSpool;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The right rows that one participant has collected, in the order of their arrival, until the table has placed them. */
final class TableShare {
    private final List<SqlType> types;
    private final MemoryAccount memory;
    private final int mostRows;
    private final int indexBytes;
    private final List<HeldColumn.Intake> intakes;

    /** Each column as it was accepted, and then the code of the row's key. */
    private final BatchSpool arrived;

    private final Batch accepted;
    private final LongVector codes = new LongVector();
    private final Selection positions = new Selection();
    private long reserved;

    /** @param indexBytes what the index will need for each row */
    TableShare(List<HeldColumn> columns, List<SqlType> types, int mostRows, int indexBytes, MemoryAccount memory) {
        this.types = types;
        this.memory = memory;
        this.mostRows = mostRows;
        this.indexBytes = indexBytes;
        this.intakes = columns.stream().map(column -> column.newIntake(memory)).toList();
        this.arrived = new BatchSpool(
                Stream.concat(columns.stream().map(HeldColumn::arrivalType), Stream.of(BuiltinTypes.BIGINT))
                        .toList(),
                memory);
        this.accepted = new Batch(new Vector[columns.size() + 1]);
        this.accepted.columns()[columns.size()] = codes;
    }

    /** Adds the rows, unless memory is refused. The first batch is always taken, so that every table makes progress. */
    boolean tryAdd(Batch batch, JoinKeys keys) {
        int count = batch.size();
        boolean required = rows() == 0;
        if (!required && !tryReserve(count)) {
            return false;
        }
        for (int column = 0; column < intakes.size(); column++) {
            Vector values = intakes.get(column).accept(batch.column(column), count, required);
            if (values == null) {
                return false;
            }
            accepted.columns()[column] = values;
        }
        codes.reset(count);
        System.arraycopy(keys.codes(batch), 0, codes.values(), 0, count);
        arrived.append(accepted.withSize(count));
        return true;
    }

    int rows() {
        return (int) arrived.rows();
    }

    long bytes() {
        return memory.peak();
    }

    /** Gives back what was held for the columns and the index, which are about to be allocated. */
    void releaseReserve() {
        memory.release(reserved);
        reserved = 0;
    }

    /** Passes all rows as they were accepted, with the codes of their keys as a last column. Integers are unchanged. */
    void forEachBatch(Consumer<Batch> action) {
        BatchSpool.Reader reader = arrived.reader();
        for (Batch batch = reader.next(); batch.hasRows(); batch = reader.next()) {
            action.accept(batch);
        }
    }

    /** Passes all rows as they were added. */
    void forEachOriginal(Consumer<Batch> action) {
        Batch scratch = Batch.of(types);
        Batch original = new Batch(new Vector[intakes.size()]);
        forEachBatch(batch -> {
            for (int column = 0; column < intakes.size(); column++) {
                original.columns()[column] =
                        intakes.get(column).restore(batch.column(column), batch.size(), scratch.column(column));
            }
            action.accept(original.withSize(batch.size()));
        });
    }

    /** Writes some columns of every row to the position that a function writes for it, and forgets the rows. */
    void place(BitSet columns, BiConsumer<Batch, int[]> positioner) {
        forEachBatch(batch -> {
            int[] places = positions.withRoom(batch.size());
            positioner.accept(batch, places);
            for (int column = columns.nextSetBit(0); column >= 0; column = columns.nextSetBit(column + 1)) {
                intakes.get(column).place(batch.column(column), places, batch.size());
            }
        });
        arrived.close();
    }

    void clear() {
        arrived.close();
        intakes.forEach(HeldColumn.Intake::clear);
        memory.clear();
        reserved = 0;
    }

    /** The spool has taken a refusal of its own by going to disk. */
    private boolean tryReserve(int count) {
        long bytes = count * (indexBytes + (long) intakes.size() * PackedColumn.MOST_BYTES);
        boolean granted = count <= mostRows - rows() && arrived.diskBytes() == 0 && memory.tryReserve(bytes);
        reserved += granted ? bytes : 0;
        return granted;
    }
}
