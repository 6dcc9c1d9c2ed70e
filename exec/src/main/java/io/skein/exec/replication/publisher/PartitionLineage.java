package io.skein.exec.replication.publisher;

import io.skein.exec.replication.publisher.CatalogRows.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Which of a publisher's tables are partitions of which. Plain inheritance plays no part in it. */
final class PartitionLineage {
    private final Map<Long, Table> tables = new TreeMap<>();
    private final Map<Long, List<Table>> families = new HashMap<>();

    PartitionLineage(List<Table> all) {
        all.forEach(table -> tables.put(table.oid(), table));
        for (Table table : tables.values()) {
            upFrom(table)
                    .forEach(above -> families.computeIfAbsent(above.oid(), oid -> new ArrayList<>())
                            .add(table));
        }
    }

    Collection<Table> tables() {
        return tables.values();
    }

    /** The table, its parent, and so on to the root. */
    List<Table> upFrom(Table table) {
        List<Table> path = new ArrayList<>(List.of(table));
        for (Table last = table; last.bound() != null; path.add(last)) {
            last = Objects.requireNonNull(tables.get(last.parents().get(0)));
        }
        return path;
    }

    Table rootOf(Table table) {
        List<Table> path = upFrom(table);
        return path.get(path.size() - 1);
    }

    /** The table and all the partitions below it, in the order of their OIDs. */
    List<Table> downFrom(Table table) {
        return Objects.requireNonNull(families.get(table.oid()));
    }

    List<Table> leavesOf(Table table) {
        return downFrom(table).stream().filter(below -> !below.partitioned()).toList();
    }
}
