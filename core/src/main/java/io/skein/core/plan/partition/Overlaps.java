package io.skein.core.plan.partition;

import io.skein.core.catalog.BoundMap;
import io.skein.core.catalog.PartitionBound;
import io.skein.core.catalog.PartitionTree;
import io.skein.core.catalog.Partitions;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds what stands in the way of a new partition. */
public final class Overlaps {
    private Overlaps() {}

    /** A partition that holds some of the rows that a bound asks for. A modulus must divide, or be divided by, all others. */
    public static @Nullable PartitionTree find(Partitions partitions, PartitionBound bound) {
        if (bound instanceof PartitionBound.Default) {
            return partitions.fallback();
        }
        if (bound instanceof PartitionBound.Hash hash) {
            return findHashed(partitions, hash);
        }
        for (PartitionBound.Range stretch : bound.stretches()) {
            BoundMap.Entry entry = partitions.bounds().atOrAfter(stretch.from().array());
            if (entry != null
                    && Arrays.compareUnsigned(entry.from(), stretch.to().array()) < 0) {
                return entry.partition();
            }
        }
        return null;
    }

    private static @Nullable PartitionTree findHashed(Partitions partitions, PartitionBound.Hash hash) {
        for (int modulus : partitions.moduli()) {
            BoundMap.Entry entry = modulus <= hash.modulus()
                    ? new HashSearch().find(partitions, modulus, hash.remainder() % modulus)
                    : findFiner(partitions.bounds(), modulus, hash);
            if (entry != null) {
                return entry.partition();
            }
        }
        return null;
    }

    private static BoundMap.@Nullable Entry findFiner(BoundMap bounds, int modulus, PartitionBound.Hash hash) {
        BoundMap.Entry entry = bounds.atOrAfter(
                new PartitionBound.Hash(modulus, 0).stretches().get(0).from().array());
        while (entry != null
                && entry.partition().bound() instanceof PartitionBound.Hash finer
                && finer.modulus() == modulus) {
            if (finer.remainder() % hash.modulus() == hash.remainder()) {
                return entry;
            }
            entry = bounds.atOrAfter(entry.to());
        }
        return null;
    }
}
