package io.skein.exec.replication.apply;

import io.skein.core.memory.Block;
import io.skein.core.vector.Batch;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import io.skein.exec.runtime.buffer.BatchCodec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Up to a batch of consecutive changes on the heap, with a section of tuples for each table. It is reused. */
final class Changes {
    /** A stream over many tables must not keep the vectors of all. */
    private static final int MOST_KEPT_SECTIONS = 64;

    private final LongVector packed = new LongVector();
    private final Batch list = new Batch(new Vector[] {packed});
    private final List<Section> sections = new ArrayList<>();
    private final Map<TupleLayout, Section> known = new HashMap<>();

    /** The old and the new tuples of one table. */
    static final class Section {
        final TupleLayout shape;
        final Batch oldTuples;
        final Batch newTuples;

        /** Its place among the sections in use, or -1. */
        private int index = -1;

        private Section(TupleLayout shape) {
            this.shape = shape;
            this.oldTuples = shape.decoder().newBatch();
            this.newTuples = shape.decoder().newBatch();
        }
    }

    int size() {
        return list.size();
    }

    /** As {@link Operation#pack} made it. */
    long get(int index) {
        return packed.values()[index];
    }

    Section section(int index) {
        return sections.get(index);
    }

    List<TupleLayout> shapes() {
        return sections.stream().map(section -> section.shape).toList();
    }

    Section sectionFor(TupleLayout shape) {
        if (!sections.isEmpty() && sections.get(sections.size() - 1).shape == shape) {
            return sections.get(sections.size() - 1);
        }
        Section section = known.computeIfAbsent(shape, Section::new);
        if (section.index < 0) {
            section.index = sections.size();
            sections.add(section);
        }
        return section;
    }

    /** Adds a change whose tuples, as far as it has any, are the last of their section. */
    void add(Operation operation, Section section) {
        int row = list.size();
        packed.ensureCapacity(row + 1);
        int oldRow = operation == Operation.INSERT ? 0 : Math.max(0, section.oldTuples.size() - 1);
        packed.values()[row] = operation.pack(section.index, oldRow, Math.max(0, section.newTuples.size() - 1));
        list.withSize(row + 1);
    }

    /** Whether all are inserts into one table that could go into a row group as they are. */
    boolean canSeal() {
        for (int index = 0; index < size(); index++) {
            if (get(index) != Operation.INSERT.pack(0, 0, index)) {
                return false;
            }
        }
        return sections.size() == 1 && section(0).shape.canSeal(section(0).newTuples);
    }

    void clear() {
        for (Section section : sections) {
            section.oldTuples.reset(0);
            section.newTuples.reset(0);
            section.index = -1;
        }
        sections.clear();
        list.reset(0);
        if (known.size() > MOST_KEPT_SECTIONS) {
            known.clear();
        }
    }

    long imageBytes() {
        long bytes = 0;
        for (Batch batch : batches()) {
            bytes += BatchCodec.SELF_CONTAINED.size(batch, 0, batch.size());
        }
        return bytes;
    }

    void write(Block image) {
        int at = 0;
        for (Batch batch : batches()) {
            at = BatchCodec.SELF_CONTAINED.write(batch, 0, batch.size(), image.buffer(), at);
        }
    }

    /** Becomes the changes of an image, whose sections have these shapes. */
    void read(Block image, List<TupleLayout> shapes) {
        clear();
        shapes.forEach(this::sectionFor);
        int at = 0;
        for (Batch batch : batches()) {
            at = BatchCodec.SELF_CONTAINED.read(image.buffer(), at, batch);
        }
    }

    private List<Batch> batches() {
        List<Batch> batches = new ArrayList<>(List.of(list));
        for (Section section : sections) {
            batches.add(section.oldTuples);
            batches.add(section.newTuples);
        }
        return batches;
    }
}
