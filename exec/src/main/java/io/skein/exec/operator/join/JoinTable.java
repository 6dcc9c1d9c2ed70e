package io.skein.exec.operator.join;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.JoinCondition;
import io.skein.core.vector.Batch;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.exec.operator.Operator;
import io.skein.exec.operator.Participant;
import io.skein.exec.runtime.schedule.Strand;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Right rows in memory: a share from each participant and then, built from those, columns and one index over them.
 * The steps of building are in the order of the methods. Those with a party are run by all participants at once.
 */
final class JoinTable {
    private final JoinSetup setup;
    private final MemoryAccount memory;
    private final List<HeldColumn> columns;
    private final List<TableShare> shares = new ArrayList<>();
    private final Map<JoinCondition.Key, KeyBits> keyBits = new LinkedHashMap<>();
    private final BitSet placedColumns;
    private int[] firstPositions = {};
    private int rows;
    private @Nullable JoinIndex index;

    /** The key by whose numbers in a pool the index finds rows, if there is one. */
    private JoinCondition.@Nullable Key numbered;

    private Block matched = Block.EMPTY;

    JoinTable(JoinSetup setup, int parties) {
        Participant participant = setup.participant();
        this.setup = setup;
        this.memory = participant.workMemory();
        this.columns = setup.rightKeys().types().stream()
                .map(type -> new HeldColumn(type, memory))
                .toList();
        this.placedColumns = new BitSet();
        int arms = setup.plan().condition().search().arms().size();
        int indexBytes = arms == 0 ? JoinHashIndex.BYTES_PER_ROW : arms * ArmIndex.BYTES_PER_ROW;
        for (int party = 0; party < parties; party++) {
            shares.add(new TableShare(
                    columns,
                    setup.rightKeys().types(),
                    Integer.MAX_VALUE / parties,
                    indexBytes,
                    participant.workMemory()));
        }
    }

    /** A power of two, which comes from the pool, unless that would waste much. */
    static long blockSize(long bytes) {
        long pooled = Long.highestOneBit(2 * Math.max(bytes, 1) - 1);
        return pooled - bytes <= Math.min(bytes, 16 << 20) ? pooled : bytes;
    }

    TableShare share(int party) {
        return shares.get(party);
    }

    /** Ends the arrival of rows, and makes room for the bits of each integer key. Only a filter has use for inexact ones. */
    void seal(boolean filtering) {
        firstPositions = new int[shares.size()];
        for (int party = 0; party < shares.size(); party++) {
            firstPositions[party] = rows;
            rows += share(party).rows();
            share(party).releaseReserve();
        }
        columns.forEach(HeldColumn::seal);
        double probes = setup.plan().left().output().rows();
        for (JoinCondition.Key key : setup.plan().condition().keys()) {
            ValueRange range = columns.get(key.right()).range();
            boolean wanted =
                    isPooled(key) || (setup.isInteger(key) && (filtering || KeyBits.areExact(rows, range, probes)));
            KeyBits bits = wanted && !key.nullsEqual() ? KeyBits.tryCreate(rows, range, probes, memory) : null;
            if (bits != null) {
                keyBits.put(key, bits);
            }
        }
    }

    void markKeys(int party) {
        if (!keyBits.isEmpty()) {
            share(party)
                    .forEachBatch(batch -> keyBits.forEach(
                            (key, bits) -> bits.add((LongVector) batch.column(key.right()), batch.size())));
        }
    }

    /** Chooses the index, and makes room for it and for the columns. */
    void allocate() {
        index = chooseIndex();
        placedColumns.or(setup.rightColumnsRead(index.keysToCompare()));
        placedColumns.stream().forEach(column -> columns.get(column).allocate(rows, memory));
        if (setup.kind().tracksRight()) {
            matched = memory.allocate(blockSize(rows));
            matched.fill(0, rows, (byte) 0);
        }
    }

    void place(int party, Strand strand) {
        TableShare share = share(party);
        BiConsumer<Batch, int[]> positioner = index().admit(party, share, firstPositions[party]);
        share.place(placedColumns, (batch, positions) -> {
            strand.checkCancelled();
            positioner.accept(batch, positions);
        });
    }

    /** All steps, for a table that has one share. */
    void buildAlone() {
        seal(false);
        markKeys(0);
        allocate();
        place(0, setup.participant().strand());
        index().fill(setup.participant().strand());
        index().finish();
    }

    JoinIndex index() {
        return Objects.requireNonNull(index);
    }

    /** Has the left input tested against the bits of the integer keys. */
    void restrict(Operator left) {
        keyBits.forEach((key, bits) -> {
            if (setup.isInteger(key)) {
                left.restrict(key.left(), bits);
            }
        });
    }

    /** What finds the pairs of the participant with this setup. Its keys have buffers that no other may use. */
    PairFinder newFinder(JoinSetup own) {
        return index().newFinder(
                        numbered == null ? own.leftKeys() : own.leftKeysNumbering(numbered), own.participant());
    }

    /** What turns a left batch into the one that such a finder takes. */
    UnaryOperator<Batch> newKeyNumbering() {
        if (numbered == null) {
            return UnaryOperator.identity();
        }
        StringPool pool = Objects.requireNonNull(columns.get(numbered.right()).completePool());
        return new NumberedKey(numbered.left(), setup.leftKeys().types().size(), pool)::number;
    }

    int rows() {
        return rows;
    }

    /** How many rows of average size make a batch. */
    int rowsPerBatch(Participant participant) {
        long rowBytes = 1
                + columns.stream().mapToLong(column -> column.valueBytes(rows)).sum();
        return (int) Math.min(participant.batchSize(), 1 + 2L * BytesVector.BATCH_BYTES / rowBytes);
    }

    long bytes() {
        return shares.stream().mapToLong(TableShare::bytes).sum() + memory.peak();
    }

    /** Resets a vector to one column of the rows at some positions. */
    void read(int column, int[] positions, int count, Vector to, LongVector scratch) {
        columns.get(column).read(positions, count, to, scratch);
    }

    /** Participants may mark one row at once, which is harmless, since all write the same. */
    void markMatched(int[] positions, int count) {
        Block flags = matched;
        for (int i = 0; i < count; i++) {
            // A write would take the cache line from the other participants, even if it changed nothing.
            if (flags.getByte(positions[i]) == 0) {
                flags.putByte(positions[i], (byte) 1);
            }
        }
    }

    boolean isMatched(int position) {
        return matched.getByte(position) != 0;
    }

    void close() {
        shares.forEach(TableShare::clear);
        memory.clear();
    }

    private boolean isPooled(JoinCondition.Key key) {
        return !key.nullsEqual()
                && setup.matchesByBytes(key)
                && columns.get(key.right()).completePool() != null;
    }

    private JoinIndex chooseIndex() {
        if (!setup.plan().condition().search().isNone()) {
            return new SearchIndex(setup, this, memory);
        }
        for (Map.Entry<JoinCondition.Key, KeyBits> key : keyBits.entrySet()) {
            KeyBits bits = key.getValue();
            if (bits.bitmap() != null && (setup.asksOnlyForKey() || bits.count() == rows)) {
                numbered = isPooled(key.getKey()) ? key.getKey() : null;
                return new RankIndex(bits, key.getKey(), setup, memory);
            }
        }
        List<JoinCondition.Key> all = setup.plan().condition().keys();
        if (all.size() == 1
                && isPooled(all.get(0))
                && setup.leftKeysNumbering(all.get(0)).isOneInteger()) {
            numbered = all.get(0);
            KeySpreader spread = KeySpreader.of(
                    rows, 0, columns.get(numbered.right()).range().greatest());
            return new JoinHashIndex(rows, shares.size(), numbered.right(), spread, List.of(), memory);
        }
        JoinKeys keys = setup.rightKeys();
        KeySpreader spread = KeySpreader.MIXED;
        if (keys.isOneInteger()) {
            ValueRange range = columns.get(keys.strictColumns()[0]).range();
            spread = KeySpreader.of(rows, range.least(), range.greatest());
        }
        boolean holdsNullKeys = setup.kind().keepsUnmatchedRight()
                && IntStream.of(keys.strictColumns())
                        .anyMatch(column -> columns.get(column).range().hasNulls());
        List<JoinCondition.Key> uncertain = keys.codesAreExact() && !holdsNullKeys ? List.of() : all;
        return new JoinHashIndex(rows, shares.size(), columns.size(), spread, uncertain, memory);
    }
}
