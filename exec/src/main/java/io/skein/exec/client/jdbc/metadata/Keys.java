package io.skein.exec.client.jdbc.metadata;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ForeignKey;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.type.JdbcType;
import io.skein.core.type.key.SortKey;
import io.skein.exec.source.system.Inventory;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Predicate;

/** Lists primary keys, indexes and foreign keys, a row for each of their columns. */
record Keys(Inventory inventory) {
    static final String ROW_IDENTIFIER =
            "SCOPE# COLUMN_NAME DATA_TYPE# TYPE_NAME COLUMN_SIZE# BUFFER_LENGTH# DECIMAL_DIGITS# PSEUDO_COLUMN#";

    ResultSet rowIdentifier(Predicate<QualifiedName> tables) throws SQLException {
        Listing listing = new Listing(ROW_IDENTIFIER);
        for (TableDefinition table : tables(tables)) {
            for (SortKey key : table.primaryKey().map(IndexDefinition::keys).orElse(List.of())) {
                ColumnDefinition column = table.column(key.column());
                JdbcType type = column.type().jdbcType();
                listing.add(
                        DatabaseMetaData.bestRowSession,
                        column.name(),
                        type.code(),
                        column.type().catalogName(),
                        type.precision(),
                        null,
                        type.scale(),
                        DatabaseMetaData.bestRowNotPseudo);
            }
        }
        return listing.toResultSet();
    }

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
                TableDefinition parent = inventory.catalog().table(key.referencedTable());
                if (parents.test(parent.name())) {
                    addForeign(listing, parent, child, key);
                }
            }
        }
        return listing.sortedBy(2, 3, 6, 7, 12);
    }

    private void addForeign(Listing listing, TableDefinition parent, TableDefinition child, ForeignKey key) {
        String referencedKey = inventory.referencedIndex(key).name().name();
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
        return inventory
                .stored(TableDefinition.class)
                .filter(table -> wanted.test(table.name()))
                .toList();
    }

    private static String nameOf(TableDefinition table, int columnId) {
        return table.column(columnId).name();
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
