package io.skein.core.storage.table;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.memory.Block;
import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import io.skein.core.storage.index.Index;
import io.skein.core.storage.index.IndexState;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table's storage as of a commit, for a checkpoint. Commits and compaction go on while it is written; a pin on that
 * commit keeps what it refers to.
 */
public final class TableState {
    private final long commit;
    private final long rows;
    private final long changedRows;
    private final long nextRow;
    private final List<@Nullable RowGroup> groups;
    private final Map<Long, IndexState> indexes = new TreeMap<>();

    /** The caller holds the table's latch, and no later commit has been installed. */
    public TableState(StoredTable table, TableDefinition definition, long commit) {
        this.commit = commit;
        this.rows = table.rows();
        this.changedRows = table.changedRows();
        this.nextRow = table.groups().nextRow();
        this.groups = table.groups().byNumber();
        for (IndexDefinition index : definition.indexes()) {
            indexes.put(
                    index.id(), Objects.requireNonNull(table.index(index.id())).state());
        }
    }

    /** The chunks of the table, and then the segments of each index. */
    public Stream<List<Block>> imagesByOwner() {
        return Stream.concat(
                        Stream.of(RowGroup.images(groups)),
                        indexes.values().stream().map(IndexState::images))
                .map(Stream::toList);
    }

    /** Makes this fit for a copy that no log follows. */
    public void forgoLog() {
        indexes.replaceAll((id, index) -> index.withoutLog());
    }

    public void write(RecordWriter out) {
        GroupFormat.writeGroups(
                groups, commit, out.number(rows).number(changedRows).number(nextRow));
        out.list(indexes.entrySet(), index -> index.getValue().write(out.number(index.getKey()), nextRow));
    }

    /** Fills an empty table whose indexes have been defined. */
    public static void read(RecordReader in, TableDefinition definition, StoredTable table) {
        table.restore(in.number(), in.number(), RowIds.checked(in.number()));
        GroupFormat.readGroups(in, definition, table.groups());
        table.reviewGroups();
        in.repeat(() -> {
            Index index = Objects.requireNonNull(table.index(in.number()));
            IndexState.read(in, index, index::add);
        });
    }
}
