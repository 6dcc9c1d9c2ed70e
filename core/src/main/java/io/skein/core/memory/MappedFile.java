package io.skein.core.memory;

import io.skein.core.error.SqlError;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.zip.CRC32C;
import org.agrona.BufferUtil;

/**
 * An immutable file in memory, and the blocks that lie in it. They are freed like any other, but count against no budget.
 *
 * <p>If someone cuts the file short, reading its last page gives zeros and reading beyond that gives SIGBUS. Asking for its
 * size before each read would cost too much, so time is divided into rounds, and the first reader in a round asks.
 */
public final class MappedFile {
    /** Long enough for a hundred small statements to share one system call. */
    private static final long ROUND_NANOS = TimeUnit.MICROSECONDS.toNanos(250);

    private static final int VERIFIED_BYTES = 32 << 10;

    /** When the present round began. */
    private static volatile long round = System.nanoTime();

    /** Until a file has been mapped, small statements are spared reading the clock. */
    private static volatile boolean anyMapped;

    /** 1 once {@link #raiseFault} has work to do. It is a variable, so that the compiler cannot make the arrays itself. */
    private static volatile int faultsMayWait;

    private final ByteBuffer buffer;
    private final long address;
    private final Source source;
    private final Set<Block> blocks = new HashSet<>();
    private final List<BooleanSupplier> needs = new ArrayList<>();
    private long liveBytes;
    private volatile long checkedRound;
    private volatile boolean cut;

    /** Where a block's bytes are stored, and their CRC-32C. */
    public record Extent(MappedFile file, int offset, int length, int checksum) {}

    /** The file on the disk. */
    public interface Source {
        boolean isShorterThan(long bytes);

        /** The error to raise if the file is not as it was written. */
        SqlError damage();

        /** Called when the last block has left. */
        void noteUnused();
    }

    /** Takes over a direct buffer. */
    public MappedFile(ByteBuffer buffer, Source source) {
        this.buffer = buffer;
        this.address = BufferUtil.address(buffer);
        this.source = source;
        noteMapped();
    }

    /** Begins a new round, unless one has just begun. To be called before a statement or a batch reads stored data. */
    public static void advanceRound() {
        if (!anyMapped) {
            return;
        }
        long now = System.nanoTime();
        if (now - round > ROUND_NANOS) {
            round = now;
        }
    }

    /**
     * Throws the {@link InternalError} for a SIGBUS that this thread has met. To be called before what was read is handed on.
     * Java 17 lets such a read return any value, and throws only when the thread next calls into the JVM, which may be in
     * the application's code. Making an array of arrays is the cheapest such call.
     */
    public static void raiseFault() {
        int length = faultsMayWait;
        if (length > 0) {
            var unused = new byte[length][length - 1];
        }
    }

    /** A block over a part of the file. It must be {@linkplain Block#verified verified} before it is read. */
    public Block block(int offset, int length, int checksum) {
        Block block = new Block(0, length);
        block.moveTo(new Extent(this, offset, length, checksum));
        block.requireVerification();
        return block;
    }

    public Source source() {
        return source;
    }

    public long size() {
        return buffer.capacity();
    }

    /** How much of the file belongs to blocks that have not been freed. */
    public synchronized long liveBytes() {
        return liveBytes;
    }

    public synchronized boolean isUnused() {
        return blocks.isEmpty();
    }

    /** Asks the disk. A file that was once found cut stays so, since what it has regained may be zeros. */
    public boolean isCutShort() {
        if (!cut && source.isShorterThan(size())) {
            cut = true;
        }
        return cut;
    }

    /** Says that recovery may need bytes that no block lies in any more, for as long as a condition holds. */
    public synchronized void keepWhile(BooleanSupplier needed) {
        needs.add(needed);
    }

    /** Whether any such condition holds. They take other locks, so they are asked without this one. */
    public boolean isKept() {
        List<BooleanSupplier> conditions;
        synchronized (this) {
            conditions = List.copyOf(needs);
        }
        return conditions.stream().anyMatch(BooleanSupplier::getAsBoolean);
    }

    /** Ends the mapping, and with it any blocks that are left. No other thread may be using them. */
    public synchronized void unmap() {
        blocks.forEach(Block::invalidate);
        blocks.clear();
        BufferUtil.free(buffer);
    }

    /** Counts a block as lying in the file, and returns its address there. */
    synchronized long admit(Block block, Extent extent) {
        if (extent.offset < 0 || extent.length < 0 || extent.length > size() - extent.offset) {
            throw source.damage();
        }
        blocks.add(block);
        liveBytes += extent.length;
        return address + extent.offset;
    }

    /** Returns false if the block had left already. */
    synchronized boolean dismiss(Block block) {
        boolean present = blocks.remove(block);
        liveBytes -= present ? block.size() : 0;
        if (present && blocks.isEmpty()) {
            source.noteUnused();
        }
        return present;
    }

    void checkIfDue() {
        long now = round;
        if (checkedRound != now) {
            requireWhole();
            checkedRound = now;
        }
    }

    /** The bytes pass through the heap: the JVM survives SIGBUS while it copies, but not while it computes a checksum. */
    void verify(Block block, int expected) {
        requireWhole();
        CRC32C checksum = new CRC32C();
        byte[] piece = new byte[(int) Math.min(block.size(), VERIFIED_BYTES)];
        for (long done = 0; done < block.size(); done += piece.length) {
            int length = (int) Math.min(piece.length, block.size() - done);
            block.read(done, piece, 0, length);
            checksum.update(piece, 0, length);
        }
        if ((int) checksum.getValue() != expected) {
            throw source.damage();
        }
    }

    private static void noteMapped() {
        anyMapped = true;
        // Java 21 throws at once.
        faultsMayWait = Runtime.version().feature() < 21 ? 1 : 0;
    }

    private void requireWhole() {
        if (isCutShort()) {
            throw source.damage();
        }
    }
}
