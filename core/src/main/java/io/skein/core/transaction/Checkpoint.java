package io.skein.core.transaction;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.CatalogFormat;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.Subscription;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.TableStatistics;
import io.skein.core.memory.Block;
import io.skein.core.storage.durable.RecordReader;
import io.skein.core.storage.durable.RecordWriter;
import io.skein.core.storage.table.TableState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The whole database as of a commit: the DDL that makes its catalog, and then each table. */
final class Checkpoint {
    private final long commit;
    private final long firstLog;
    private final Contents contents;
    private final Map<Long, TableState> tables = new LinkedHashMap<>();

    /** Takes note of the tables. The caller has pinned the last commit, and holds the next one back. */
    Checkpoint(Readers.Pin pin, long firstLog) {
        this.commit = pin.commit;
        this.firstLog = firstLog;
        this.contents = pin.contents;
        for (Relation relation : lastingRelations()) {
            if (relation instanceof TableDefinition definition) {
                SharedTable table = contents.table(definition);
                synchronized (table) {
                    tables.put(definition.id(), new TableState(table.stored, definition, commit));
                }
            }
        }
    }

    /** The number of the log file in which the commits after this one begin. */
    long firstLog() {
        return firstLog;
    }

    /** Makes this fit for a copy, in which the later commits will never be replayed. */
    void forgoLog() {
        tables.values().forEach(TableState::forgoLog);
    }

    /** The images of each table and of each index. */
    List<List<Block>> imagesByOwner() {
        return tables.values().stream().flatMap(TableState::imagesByOwner).toList();
    }

    /** Brings statistics up to date, so that a first query need not read every chunk to be planned. */
    private Map<Long, TableStatistics> statistics() {
        Map<Long, TableStatistics> statistics = new HashMap<>();
        for (long id : tables.keySet()) {
            TableDefinition definition = contents.catalog().table(id);
            TableStatistics known = contents.table(definition).statisticsToKeep(definition, commit);
            if (known != null) {
                statistics.put(id, known);
            }
        }
        return statistics;
    }

    void write(RecordWriter out) {
        Map<Long, TableStatistics> statistics = statistics();
        out.number(firstLog).number(commit).list(catalogChanges(), change -> CommitFormat.writeChange(change, out));
        out.list(tables.entrySet(), table -> {
            table.getValue().write(out.number(table.getKey()));
            out.optional(statistics.get(table.getKey()), known -> CatalogFormat.write(known, out));
        });
    }

    /** Makes an empty database that of a checkpoint, and returns the number of its first log file. */
    static long read(RecordReader in, Commits commits) {
        long firstLog = in.number();
        long commit = in.number();
        List<CatalogChange> changes = new ArrayList<>();
        Contents contents = CommitFormat.readChanges(in, Contents.EMPTY, changes);
        commits.replay(new Commit(commit, Contents.EMPTY, contents, changes, List.of(), List.of()));
        in.repeat(() -> {
            TableDefinition definition = contents.catalog().table(in.number());
            SharedTable table = contents.table(definition);
            TableState.read(in, definition, table.stored);
            table.tally.setOwn(table.stored.rows());
            if (in.flag()) {
                table.assumeStatistics(definition, CatalogFormat.readStatistics(definition, in));
            }
        });
        return firstLog;
    }

    private List<CatalogChange> catalogChanges() {
        List<CatalogChange> changes = new ArrayList<>();
        Catalog.EMPTY.schemas().forEach(schema -> changes.add(new CatalogChange.DropSchema(schema)));
        contents.catalog().schemas().stream()
                .filter(schema -> !QualifiedName.isTemporary(schema))
                .forEach(schema -> changes.add(new CatalogChange.CreateSchema(schema)));
        Map<Long, Relation> ordered = new LinkedHashMap<>();
        lastingRelations().forEach(relation -> addAfterItsTypes(relation, ordered));
        for (Relation relation : ordered.values()) {
            if (!(relation instanceof IndexDefinition)) {
                changes.add(new CatalogChange.Define(relation));
            }
            if (relation instanceof TableDefinition table) {
                changes.add(new CatalogChange.EmptyTable(table.id(), contents.table(table)));
            } else if (relation instanceof SequenceDefinition) {
                SequenceCounter counter =
                        Objects.requireNonNull(contents.sequences().get(relation.id()));
                changes.add(new CatalogChange.StartSequence(relation.id(), counter));
            }
        }
        contents.catalog()
                .comments()
                .all()
                .filter(comment ->
                        !contents.catalog().isTemporary(comment.getKey().owner()))
                .forEach(comment -> changes.add(new CatalogChange.Describe(comment.getKey(), comment.getValue())));
        for (Subscription subscription : contents.catalog().subscriptions()) {
            changes.add(new CatalogChange.Subscribe(subscription));
            changes.add(new CatalogChange.Advance(subscription.id(), contents.progress(subscription.id())));
        }
        return changes;
    }

    /** A column is stored with just the id of its type, so the reader must have met that type by then. */
    private void addAfterItsTypes(Relation relation, Map<Long, Relation> ordered) {
        if (!ordered.containsKey(relation.id())) {
            relation.heldTypes()
                    .forEach(id -> addAfterItsTypes(contents.catalog().find(id).orElseThrow(), ordered));
            ordered.put(relation.id(), relation);
        }
    }

    private List<Relation> lastingRelations() {
        return contents.catalog().relations().stream()
                .filter(relation -> !relation.name().isTemporary())
                .toList();
    }
}
