package io.skein.core.catalog;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import java.util.List;

/** The rules for definitions whose rows are held, as values, by the columns and attributes of others. */
public final class RowTypeRules {
    private RowTypeRules() {}

    /** Refuses a definition that holds its own rows at any depth, or rows whose fields the catalog does not know. */
    public static void requireHoldable(Relation relation, Catalog catalog) {
        for (long held : relation.heldTypes()) {
            if (held == relation.id()
                    || catalog.holdersOf(relation.id()).stream().anyMatch(holder -> holder.id() == held)) {
                throw SqlState.INVALID_TABLE_DEFINITION.error(
                        "composite type %s cannot be made a member of itself", relation.name());
            }
            if (catalog.find(held).orElse(null) instanceof ViewDefinition view) {
                throw SqlError.unsupported("storing the rows of view \"" + view.name() + "\" as values");
            }
        }
    }

    /** A stored row has its fields by position, so fields may be renamed or added at the end, but no more. */
    public static void requireReadable(Relation old, Relation changed, Catalog catalog) {
        List<SqlType> before = old.fieldTypes();
        List<SqlType> after = changed.fieldTypes();
        if (after.size() < before.size() || !after.subList(0, before.size()).equals(before)) {
            requireNotStored(old, "drop or retype a field", catalog);
        }
    }

    /** Refuses a change if any table stores rows of this table or composite type as values. */
    public static void requireNotStored(Relation relation, String change, Catalog catalog) {
        for (Relation holder : catalog.holdersOf(relation.id())) {
            if (holder instanceof TableDefinition) {
                throw SqlState.FEATURE_NOT_SUPPORTED.error(
                        "cannot %s in \"%s\", because table \"%s\" stores its rows as values",
                        change, relation.name(), holder.name());
            }
        }
    }
}
