package io.skein.exec.source.dataset;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlState;
import io.skein.core.host.HeapShare;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import io.skein.exec.source.file.DraftFolder;
import io.skein.exec.source.file.FileErrors;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Writes rows into a folder {@code key=value} for each value of some columns. All of it is made under a hidden name, and gets
 * its own in one step at the end. No file stays open, and the fullest writers are emptied whenever they hold too much together.
 */
public final class FolderExport implements AutoCloseable {
    private static final int MOST_FOLDERS = 10_000;
    private static final long MOST_HELD_BYTES = 64L * HeapShare.BATCH_BYTES;

    private final DraftFolder draft;
    private final String fileName;
    private final FormatWriter.Factory format;
    private final List<String> names;
    private final List<SqlType> types;
    private final List<Integer> keys;
    private final List<Integer> others;
    private final Map<List<@Nullable Object>, FormatWriter> writers = new HashMap<>();

    /** @param keys the positions of the columns that go into the folders' names, and not into the files */
    public FolderExport(
            DraftFolder draft,
            String fileName,
            FormatWriter.Factory format,
            List<String> names,
            List<SqlType> types,
            List<Integer> keys) {
        this.draft = draft;
        this.fileName = fileName;
        this.format = format;
        this.names = names;
        this.types = types;
        this.keys = keys;
        this.others = IntStream.range(0, names.size())
                .boxed()
                .filter(column -> !keys.contains(column))
                .toList();
    }

    /** Returns the number of rows. */
    public long write(Supplier<Batch> batches) {
        long count = 0;
        Batch part = Batch.of(Lists.map(others, types::get));
        for (Batch rows = batches.get(); rows.hasRows(); rows = batches.get()) {
            Batch stored = new Batch(others.stream().map(rows::column).toArray(Vector[]::new));
            rowsByKey(rows)
                    .forEach((key, listed) -> writers.computeIfAbsent(key, this::open)
                            .add(part.gather(stored, listed.toIntArray(), listed.size())));
            while (writers.values().stream().mapToLong(FormatWriter::heldBytes).sum() > MOST_HELD_BYTES) {
                Collections.max(writers.values(), Comparator.comparingLong(FormatWriter::heldBytes))
                        .flush();
            }
            count += rows.size();
        }
        writers.values().forEach(FormatWriter::finish);
        draft.publish();
        return count;
    }

    @Override
    public void close() {
        writers.values().forEach(FormatWriter::close);
    }

    private Map<List<@Nullable Object>, IntArrayList> rowsByKey(Batch rows) {
        Map<List<@Nullable Object>, IntArrayList> groups = new HashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            List<@Nullable Object> key = new ArrayList<>();
            for (int column : keys) {
                key.add(rows.column(column).get(row));
            }
            groups.computeIfAbsent(key, first -> new IntArrayList()).addInt(row);
        }
        return groups;
    }

    private FormatWriter open(List<@Nullable Object> key) {
        if (writers.size() == MOST_FOLDERS) {
            throw SqlState.PROGRAM_LIMIT_EXCEEDED.error("PARTITION_BY would make more than %d folders", MOST_FOLDERS);
        }
        Path folder = draft.path();
        for (int at = 0; at < keys.size(); at++) {
            Object value = key.get(at);
            folder = folder.resolve(FolderKeys.folder(
                    names.get(keys.get(at)),
                    value == null
                            ? null
                            : TextForm.of(types.get(keys.get(at)), Zone.UTC).print(value)));
        }
        // Two keys may get one folder, where a file system ignores case, and must not share a file then.
        Path file = folder.resolve(fileName.formatted(writers.size()));
        return format.open(Lists.map(others, names::get), Lists.map(others, types::get), bytes -> append(file, bytes));
    }

    private void append(Path file, TextBuffer bytes) {
        try {
            Files.createDirectories(file.getParent());
            try (OutputStream out = new FileOutputStream(file.toFile(), true)) {
                out.write(bytes.data(), 0, bytes.length());
            }
        } catch (IOException failure) {
            throw FileErrors.failed("write", draft.name(), failure);
        }
    }
}
