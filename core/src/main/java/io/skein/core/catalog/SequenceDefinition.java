package io.skein.core.catalog;

import io.skein.core.type.SqlType;
import java.util.List;

/**
 * A sequence. Its position is not part of the catalog, since advancing it is not undone by a rollback.
 *
 * @param ownerTable the table of the serial or identity column that it serves, or 0
 */
public record SequenceDefinition(
        long id,
        QualifiedName name,
        SqlType type,
        long start,
        long increment,
        long minimum,
        long maximum,
        boolean cycle,
        long ownerTable,
        int ownerColumn)
        implements Relation {
    @Override
    public List<Long> dependencies() {
        return ownerTable == 0 ? List.of() : List.of(ownerTable);
    }

    public SequenceDefinition withName(QualifiedName changed) {
        return new SequenceDefinition(
                id, changed, type, start, increment, minimum, maximum, cycle, ownerTable, ownerColumn);
    }

    public SequenceDefinition withOwner(long table, int column) {
        return new SequenceDefinition(id, name, type, start, increment, minimum, maximum, cycle, table, column);
    }

    /** Whether it belongs to an identity column, rather than to a serial column or to none. */
    public boolean servesIdentity(Catalog catalog) {
        return catalog.find(ownerTable).orElse(null) instanceof TableDefinition owner
                && owner.column(ownerColumn).identity() != ColumnDefinition.Identity.NONE;
    }
}
