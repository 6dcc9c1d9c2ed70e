package io.skein.exec.jdbc.metadata;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.key.SortKey;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Lists primary keys, indexes and foreign keys, a row for each of their columns. */
record Keys(Catalog catalog) {
    ResultSet primary(Predicate<QualifiedName> tables) throws SQLException {
        Listing listing = new Listing("TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME KEY_SEQ# PK_NAME");
        for (TableDefinition table : tables(tables)) {
            table.primaryKey().ifPresent(index -> {
                int position = 0;
                for (SortKey key : index.keys()) {
                    listing.add(
                            null,
                            table.name().schema(),
                            table.name().name(),
                            nameOf(table, key.column()),
                            ++position,
                            index.name().name());
                }
            });
        }
        return listing.sortedBy(2, 3);
    }

    ResultSet indexes(Predicate<QualifiedName> tables, boolean onlyUnique) throws SQLException {
        Listing listing = new Listing("""
                TABLE_CAT TABLE_SCHEM TABLE_NAME NON_UNIQUE? INDEX_QUALIFIER INDEX_NAME TYPE# ORDINAL_POSITION#
                COLUMN_NAME ASC_OR_DESC CARDINALITY# PAGES# FILTER_CONDITION""");
        for (TableDefinition table : tables(tables)) {
            table.indexes().stream()
                    .filter(index -> index.isUnique() || !onlyUnique)
                    .forEach(index -> {
                        int position = 0;
                        for (SortKey key : index.keys()) {
                            listing.add(
                                    null,
                                    table.name().schema(),
                                    table.name().name(),
                                    !index.isUnique(),
                                    null,
                                    index.name().name(),
                                    DatabaseMetaData.tableIndexOther,
                                    ++position,
                                    nameOf(table, key.column()),
                                    key.descending() ? "D" : "A");
                        }
                    });
        }
        return listing.sortedBy(4, 6);
    }

    ResultSet foreign(Predicate<QualifiedName> parents, Predicate<QualifiedName> children) throws SQLException {
        Listing listing = new Listing("""
                PKTABLE_CAT PKTABLE_SCHEM PKTABLE_NAME PKCOLUMN_NAME FKTABLE_CAT FKTABLE_SCHEM FKTABLE_NAME
                FKCOLUMN_NAME KEY_SEQ# UPDATE_RULE# DELETE_RULE# FK_NAME PK_NAME DEFERRABILITY#""");
        for (TableDefinition child : tables(children)) {
            for (ForeignKey key : child.foreignKeys()) {
                TableDefinition parent = catalog.table(key.referencedTable());
                if (parents.test(parent.name())) {
                    addForeign(listing, parent, child, key);
                }
            }
        }
        return listing.sortedBy(2, 3, 6, 7, 12);
    }

    private static void addForeign(Listing listing, TableDefinition parent, TableDefinition child, ForeignKey key) {
        String referencedKey = parent.indexes().stream()
                .filter(IndexDefinition::isUnique)
                .filter(index -> Set.copyOf(key.referencedColumns())
                        .equals(index.keys().stream().map(SortKey::column).collect(Collectors.toSet())))
                .map(index -> index.name().name())
                .findFirst()
                .orElse(null);
        for (int i = 0; i < key.columns().size(); i++) {
            listing.add(
                    null,
                    parent.name().schema(),
                    parent.name().name(),
                    nameOf(parent, key.referencedColumns().get(i)),
                    null,
                    child.name().schema(),
                    child.name().name(),
                    nameOf(child, key.columns().get(i)),
                    i + 1,
                    rule(key.onUpdate()),
                    rule(key.onDelete()),
                    key.name(),
                    referencedKey,
                    DatabaseMetaData.importedKeyNotDeferrable);
        }
    }

    private List<TableDefinition> tables(Predicate<QualifiedName> wanted) {
        return catalog.relations().stream()
                .filter(relation -> relation instanceof TableDefinition && wanted.test(relation.name()))
                .map(TableDefinition.class::cast)
                .toList();
    }

    private static String nameOf(TableDefinition table, int columnId) {
        return table.columns().get(table.positionOf(columnId)).name();
    }

    private static int rule(ForeignKey.Action action) {
        return switch (action) {
            case NO_ACTION -> DatabaseMetaData.importedKeyNoAction;
            case RESTRICT -> DatabaseMetaData.importedKeyRestrict;
            case CASCADE -> DatabaseMetaData.importedKeyCascade;
            case SET_NULL -> DatabaseMetaData.importedKeySetNull;
            case SET_DEFAULT -> DatabaseMetaData.importedKeySetDefault;
        };
    }
}
