package io.skein.core.storage.index;

import static io.skein.core.storage.durable.RecordReader.require;

import io.skein.core.memory.Block;
import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** An index at one moment, as the log and checkpoints hold it. Its lists may have gained entries by the time it is written. */
public record IndexState(List<SortedEntries> parts, boolean rekeyed, long stale) {
    public Stream<Block> images() {
        return parts.stream().flatMap(part -> part instanceof IndexRun run ? run.images() : Stream.empty());
    }

    public long bytes() {
        return images().mapToLong(Block::size).sum()
                + parts.stream()
                        .mapToLong(part -> part instanceof SkipList list ? list.bytes() : 0)
                        .sum();
    }

    /**
     * The state for a copy that no log follows. Later commits may add entries meanwhile, so readers are told that a row may not have its entry's key.
     */
    public IndexState withoutLog() {
        List<SortedEntries> used = parts.stream()
                .filter(part -> part instanceof IndexRun || part.seek(new Entry(), false) != SortedEntries.END)
                .toList();
        return new IndexState(used, rekeyed || used.stream().anyMatch(part -> !(part instanceof IndexRun)), stale);
    }

    public void write(RecordWriter out) {
        write(out, Long.MAX_VALUE);
    }

    /** Leaves out the single entries of the rows from this one on. */
    public void write(RecordWriter out, long endRow) {
        out.flag(rekeyed).number(stale).list(parts, part -> {
            out.flag(part instanceof IndexRun);
            if (part instanceof IndexRun run) {
                out.number(run.firstRow())
                        .list(
                                run.segments(),
                                segment -> out.image(segment.image()).number(segment.size()));
            } else {
                writeEntries(part, endRow, out);
            }
        });
    }

    /** Reads a state into an empty index, all but its runs, which it hands over. */
    public static void read(RecordReader in, Index index, Consumer<IndexRun> runs) {
        index.restore(in.flag(), in.number());
        Entry entry = new Entry();
        in.repeat(() -> {
            if (in.flag()) {
                long firstRow = in.number();
                runs.accept(new IndexRun(in.memory(), in.list(() -> new Segment(in.image(), in.integer())))
                        .renumbered(firstRow));
                return;
            }
            for (byte[] bytes = in.bytes(); bytes.length > 0; bytes = in.bytes()) {
                require(bytes.length > Entry.ROW_BYTES, "index entry");
                index.add(entry.clear().append(bytes, 0, bytes.length));
            }
        });
    }

    private static void writeEntries(SortedEntries list, long endRow, RecordWriter out) {
        Entry entry = new Entry();
        for (long at = list.seek(entry, false); at != SortedEntries.END; at = list.next(at)) {
            list.read(at, entry);
            if (entry.row() < endRow) {
                out.bytes(entry.bytes(), entry.length());
            }
        }
        out.bytes(entry.bytes(), 0);
    }
}
