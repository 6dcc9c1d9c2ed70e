package io.skein.core.catalog;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The partitions of one table. A change to any of them, at any depth, makes another instance. */
public final class Partitions {
    static final Partitions NONE = new Partitions(BoundMap.EMPTY, null, PartitionSummary.EMPTY);

    private final BoundMap bounds;
    private final @Nullable PartitionTree fallback;
    private final PartitionSummary summary;
    private final int[] moduli;

    private Partitions(BoundMap bounds, @Nullable PartitionTree fallback, PartitionSummary summary) {
        this.bounds = bounds;
        this.fallback = fallback;
        this.summary = summary;
        this.moduli =
                summary.moduli().keySet().stream().mapToInt(Integer::intValue).toArray();
    }

    /** All but the default partition. */
    public BoundMap bounds() {
        return bounds;
    }

    /** The default partition. */
    public @Nullable PartitionTree fallback() {
        return fallback;
    }

    public PartitionSummary summary() {
        return summary;
    }

    /** Those of hash partitions, each once; to be read only. */
    public int[] moduli() {
        return moduli;
    }

    /** The partition that has a bound, which one must have. */
    public PartitionTree withBound(PartitionBound bound) {
        if (bound instanceof PartitionBound.Default) {
            return Objects.requireNonNull(fallback);
        }
        return Objects.requireNonNull(
                        bounds.atOrAfter(bound.stretches().get(0).from().array()))
                .partition();
    }

    /** Each once, in the order of their bounds. */
    public List<PartitionTree> all() {
        Set<PartitionTree> all = new LinkedHashSet<>();
        for (int rank = 0; rank < bounds.size(); rank++) {
            all.add(bounds.get(rank).partition());
        }
        if (fallback != null) {
            all.add(fallback);
        }
        return List.copyOf(all);
    }

    boolean isEmpty() {
        return bounds.size() == 0 && fallback == null;
    }

    Partitions with(PartitionTree partition) {
        BoundMap more = bounds;
        for (PartitionBound.Range stretch : partition.bound().stretches()) {
            more = more.with(stretch, partition);
        }
        boolean isDefault = partition.bound() instanceof PartitionBound.Default;
        return new Partitions(more, isDefault ? partition : fallback, summary.plus(partition, 1));
    }

    Partitions without(PartitionBound bound) {
        BoundMap fewer = bounds;
        for (PartitionBound.Range stretch : bound.stretches()) {
            fewer = fewer.without(stretch);
        }
        boolean isDefault = bound instanceof PartitionBound.Default;
        return new Partitions(fewer, isDefault ? null : fallback, summary.plus(withBound(bound), -1));
    }
}
