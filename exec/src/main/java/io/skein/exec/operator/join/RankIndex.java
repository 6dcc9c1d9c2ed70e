package io.skein.exec.operator.join;

import io.skein.core.memory.Block;
import io.skein.core.memory.MemoryAccount;
import io.skein.core.plan.JoinCondition;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.exec.operator.Participant;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * Finds rows by one integer key whose values lie close together and differ, as a primary key's do. A row's position is
 * the number of lesser keys, which is counted in the bitmap of all of them. So there is no hash and no collision, and the
 * index is small enough to stay in the cache.
 */
final class RankIndex implements JoinIndex {
    private final JoinCondition.Key key;
    private final List<JoinCondition.Key> otherKeys;
    private final Block bits;
    private final long least;
    private final long span;

    /** For each word of the bitmap, how many bits are set before it. */
    private final Block ranks;

    RankIndex(KeyBits keys, JoinCondition.Key key, JoinSetup setup, MemoryAccount memory) {
        this.key = key;
        this.otherKeys = setup.plan().condition().keys().stream()
                .filter(other -> !other.equals(key))
                .toList();
        this.bits = Objects.requireNonNull(keys.bitmap());
        this.least = keys.least();
        this.span = keys.greatest() - least;
        this.ranks = memory.allocate(bits.size() / 2);
        int before = 0;
        for (long word = 0; word <= span / Long.SIZE; word++) {
            ranks.putInt(word * Integer.BYTES, before);
            before += Long.bitCount(bits.getLong(word * Long.BYTES));
        }
    }

    @Override
    public BiConsumer<Batch, int[]> admit(int party, TableShare share, int rowsBefore) {
        return (batch, positions) -> {
            long[] keys = ((LongVector) batch.column(key.right())).values();
            for (int row = 0; row < batch.size(); row++) {
                long bit = keys[row] - least;
                positions[row] = rank(bit, wordOf(bit));
            }
        };
    }

    @Override
    public List<JoinCondition.Key> keysToCompare() {
        return otherKeys;
    }

    @Override
    public PairFinder newFinder(JoinKeys leftKeys, Participant participant) {
        return new Finder();
    }

    @Override
    public String describe() {
        return "Key Range: " + (span + 1);
    }

    private long wordOf(long bit) {
        return bits.getLong((bit >>> 6) * Long.BYTES);
    }

    private int rank(long bit, long word) {
        return ranks.getInt((bit >>> 6) * Integer.BYTES) + Long.bitCount(word & ((1L << bit) - 1));
    }

    private final class Finder extends PairFinder {
        private LongVector keys = new LongVector();
        private int next;
        private int size;

        @Override
        void start(Batch left) {
            keys = (LongVector) left.column(key.left());
            next = 0;
            size = left.size();
        }

        @Override
        boolean hasMore() {
            return next < size;
        }

        @Override
        boolean keepsLeftOrder() {
            return true;
        }

        @Override
        int findAll(int capacity) {
            int from = next;
            next = Math.min(size, from + capacity);
            makeRoom(next - from);
            int found = find(keys.values(), from, next, leftRows(), positions());
            return keys.hasNulls() ? dropNulls(found) : found;
        }

        @Override
        int findSome(int capacity, LeftMatches matches) {
            return findAll(capacity);
        }

        private int find(long[] values, int from, int to, int[] rows, int[] places) {
            int found = 0;
            for (int row = from; row < to; row++) {
                long distance = values[row] - least;
                long inside = ~((distance | (span - distance)) >> 63);
                long bit = distance & inside;
                long word = wordOf(bit);
                rows[found] = row;
                places[found] = rank(bit, word);
                found += (int) ((word >>> bit) & inside) & 1;
            }
            return found;
        }

        private int dropNulls(int found) {
            int[] rows = leftRows();
            int[] places = positions();
            int kept = 0;
            for (int i = 0; i < found; i++) {
                rows[kept] = rows[i];
                places[kept] = places[i];
                kept += keys.isNull(rows[i]) ? 0 : 1;
            }
            return kept;
        }
    }
}
