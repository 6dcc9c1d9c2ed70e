package io.skein.exec.command.ddl;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.ColumnDefinition.Identity;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.RowTypeRules;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Alteration;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.TableConstraint;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * ALTER TABLE. As in PostgreSQL, the actions run by kind and not as they are written: first what drops, then changes of type,
 * then new columns, and then the rest. Each starts from the definition that the last one left.
 */
final class TableAlteration {
    private final Workspace workspace;
    private final TableDefinition table;

    private enum Pass {
        DROP,
        TYPE,
        COLUMN,
        NOT_NULL,
        KEY,
        OTHER;

        static Pass of(Alteration alteration) {
            if (alteration instanceof Alteration.DropColumn
                    || alteration instanceof Alteration.DropConstraint
                    || alteration instanceof Alteration.DropIdentity
                    || (alteration instanceof Alteration.SetDefault set && set.value() == null)) {
                return DROP;
            }
            if (alteration instanceof Alteration.SetNotNull set) {
                return set.notNull() ? NOT_NULL : DROP;
            }
            if (alteration instanceof Alteration.AddConstraint add && add.constraint() instanceof TableConstraint.Key) {
                return KEY;
            }
            return alteration instanceof Alteration.SetType
                    ? TYPE
                    : alteration instanceof Alteration.AddColumn ? COLUMN : OTHER;
        }
    }

    private TableAlteration(Workspace workspace, TableDefinition table) {
        this.workspace = workspace;
        this.table = table;
    }

    static void run(Definition.AlterTable statement, Workspace workspace) {
        Relation relation = new Lookup(workspace).lockedRelation(statement.name(), statement.ifExists());
        if (relation instanceof ViewDefinition
                && statement.alterations().stream().anyMatch(Alteration.SetDefault.class::isInstance)) {
            throw SqlError.unsupported("a default for a column of a view");
        }
        if (relation != null) {
            RowTypeUsers users = new RowTypeUsers(workspace);
            alter(relation, statement, workspace);
            users.requireUnharmed(relation);
        }
    }

    private static void alter(Relation relation, Definition.AlterTable statement, Workspace workspace) {
        if (relation instanceof ViewDefinition view
                && statement.alterations().get(0) instanceof Alteration.RenameColumn rename) {
            new Renaming(workspace).renameColumn(view, rename);
        } else {
            if (!(relation instanceof TableDefinition)
                    && statement.alterations().stream().allMatch(Alteration.SetOwner.class::isInstance)) {
                Definitions.noteNoRoles("OWNER TO", workspace);
                return;
            }
            long id = Lookup.asTable(relation).id();
            if (!statement.alterations().stream().allMatch(TableAlteration::suitsMaterializedView)) {
                workspace.table(id).requireWritable();
            }
            workspace.requireNothingDeferred(workspace.table(id));
            Consumer<List<Alteration>> step = alterations ->
                    new TableAlteration(workspace, workspace.table(id)).run(alterations, statement.only());
            Map<Pass, List<Alteration>> passes =
                    statement.alterations().stream().collect(Collectors.groupingBy(Pass::of));

            // USING sees the rows as they were, with the columns that the statement drops or changes.
            TypeChange types = new TypeChange(
                    workspace,
                    id,
                    Lists.map(passes.getOrDefault(Pass.TYPE, List.of()), Alteration.SetType.class::cast));
            types.fill(statement.only());
            for (Pass pass : Pass.values()) {
                if (pass == Pass.TYPE) {
                    types.complete();
                } else if (pass == Pass.COLUMN && passes.containsKey(pass)) {
                    step.accept(passes.get(pass));
                } else {
                    passes.getOrDefault(pass, List.of()).forEach(alteration -> step.accept(List.of(alteration)));
                }
            }
        }
    }

    private static boolean suitsMaterializedView(Alteration alteration) {
        return alteration instanceof Alteration.RenameColumn
                || alteration instanceof Alteration.SetOwner
                || alteration instanceof Alteration.Tuning
                || alteration instanceof Alteration.SetOptions;
    }

    /** Runs one action, or all those that add a column. */
    private void run(List<Alteration> alterations, boolean only) {
        Alteration alteration = alterations.get(0);
        if (alteration instanceof Alteration.Attach attach) {
            new Attachment(workspace).attach(table, attach);
        } else if (alteration instanceof Alteration.Detach detach) {
            new Attachment(workspace).detach(table, detach);
        } else if (alteration instanceof Alteration.SetOwner) {
            Definitions.noteNoRoles("OWNER TO", workspace);
        } else if (alteration instanceof Alteration.Tuning tuning) {
            if (tuning.column() != null) {
                Columns.named(table, tuning.column());
            }
        } else {
            PartitionAlteration.requireAllowed(table, alteration);
            List<TableDefinition> family = new Lookup(workspace).lockedWithPartitions(table);
            if (only && family.size() > 1 && PartitionAlteration.staysInParent(alteration, table)) {
                family = family.subList(0, 1);
            }
            if (alteration instanceof Alteration.AddColumn) {
                addColumns(Lists.map(alterations, Alteration.AddColumn.class::cast));
            } else {
                apply(alteration, only);
            }
            TableDefinition changed = workspace.table(table.id());
            PartitionAlteration.requireInherited(changed, workspace.catalog());
            for (TableDefinition partition : family.subList(1, family.size())) {
                new TableAlteration(workspace, workspace.table(partition.id())).follow(alteration, table, changed);
            }
            new Inheritance(workspace).passDown(workspace.table(table.id()));
            if (alteration instanceof Alteration.DropColumn) {
                new HiddenColumns(workspace).dropUnused(table.id());
            }
        }
    }

    /** Does to a partition what has been done to the columns of a table above it. */
    private void follow(Alteration alteration, TableDefinition before, TableDefinition after) {
        Alteration own = PartitionAlteration.below(alteration, before);
        if (own != null) {
            apply(own, false);
        } else if (alteration instanceof Alteration.AddIdentity add) {
            StoredSql next = Columns.named(after, add.column()).defaultValue();
            change(Columns.replace(table, Columns.named(table, add.column()).withDefault(next)));
        } else if (after.columns().size() > before.columns().size()) {
            List<ColumnDefinition> added = new ArrayList<>();
            TableDefinition growing = table;
            for (ColumnDefinition column : Lists.without(after.columns(), each -> before.positionOf(each.id()) >= 0)) {
                ColumnDefinition copy = Inheritance.copy(column, growing.nextColumnId());
                growing = Columns.append(growing, copy);
                added.add(copy);
            }
            new ColumnRewriting(workspace).addFilled(table, added);
        }
    }

    private void apply(Alteration alteration, boolean only) {
        if (alteration instanceof Alteration.DropColumn drop) {
            if (!drop.ifExists() || table.positionOf(drop.column().name()) >= 0) {
                requireNotShared(drop.column(), false);
                new Removal(workspace, drop.cascade()).dropColumn(table, Columns.named(table, drop.column()));
            }
        } else if (alteration instanceof Alteration.RenameColumn rename) {
            requireNotShared(rename.column(), true);
            new Renaming(workspace).renameColumn(table, rename);
        } else if (alteration instanceof Alteration.SetDefault set) {
            ColumnDefinition column = withoutIdentity(set.column());
            if (column.isGenerated()) {
                throw SqlState.SYNTAX_ERROR.error(
                        "column \"%s\" of relation \"%s\" is a generated column", column.name(), table.name());
            }
            change(Columns.replace(table, new Columns(workspace).withDefault(column, set.value())));
        } else if (alteration instanceof Alteration.SetNotNull set) {
            setNotNull(set);

        } else if (alteration instanceof Alteration.SetExpression set) {
            new GeneratedColumns(workspace).alter(table, set);
        } else if (alteration instanceof Alteration.ValidateConstraint validate) {
            new Constraints(workspace).validate(table, validate.name());
        } else if (alteration instanceof Alteration.SetDeferral set) {
            new Constraints(workspace).setDeferral(table, set);
        } else if (alteration instanceof Alteration.AddIdentity add) {
            new IdentityAlteration(workspace, table, add.column()).add(add);
        } else if (alteration instanceof Alteration.SetIdentity set) {
            new IdentityAlteration(workspace, table, set.column()).set(set);
        } else if (alteration instanceof Alteration.DropIdentity drop) {
            new IdentityAlteration(workspace, table, drop.column()).drop(drop.ifExists());
        } else if (alteration instanceof Alteration.AddConstraint add) {
            TableDefinition changed = new Constraints(workspace).addAll(table, List.of(add.constraint()));
            boolean keyOnOnly = only && add.constraint() instanceof TableConstraint.Key;
            change(keyOnOnly ? IndexAttachment.withLastIndexOnOnly(changed, workspace.catalog()) : changed);
        } else if (alteration instanceof Alteration.DropConstraint drop) {
            new Removal(workspace, drop.cascade()).dropConstraint(table, drop);
        } else if (alteration instanceof Alteration.RenameConstraint rename) {
            new Renaming(workspace).renameConstraint(table, rename);
        } else {
            Alteration.SetOptions set = (Alteration.SetOptions) alteration;
            change(set.reset() ? StorageOptions.reset(table, set.options()) : StorageOptions.set(table, set.options()));
        }
    }

    /** A parent finds its children's columns by name, so a name must not change on one side alone. */
    private void requireNotShared(Identifier column, boolean withChildren) {
        Catalog catalog = workspace.catalog();
        boolean inherited = Lists.only(catalog.relations(), TableDefinition.class).stream()
                .anyMatch(parent -> parent.children().contains(table.id()) && parent.positionOf(column.name()) >= 0);
        if (inherited || (withChildren && catalog.withDescendants(table).size() > 1)) {
            throw SqlError.unsupported("renaming or dropping the inherited column \"" + column.name() + "\"");
        }
    }

    private void addColumns(List<Alteration.AddColumn> adds) {
        Map<ColumnDefinition, List<TableConstraint>> added = new LinkedHashMap<>();
        TableDefinition growing = table;
        for (Alteration.AddColumn add : adds) {
            if (!add.ifNotExists() || growing.positionOf(add.column().name().name()) < 0) {
                ColumnDefinition column = new Columns(workspace).define(growing, add.column());
                if (column.defaultValue() != null || add.column().generated() != null) {
                    RowTypeRules.requireNotStored(table, "add a column with a default", workspace.catalog());
                }
                growing =
                        new GeneratedColumns(workspace).declare(Columns.append(growing, column), List.of(add.column()));
                added.put(growing.column(column.id()), add.column().constraints());
            } else {
                workspace.notice(
                        "column \"%s\" of relation \"%s\" already exists, skipping",
                        add.column().name().name(), table.name());
            }
        }
        if (added.isEmpty()) {
            return;
        }
        new ColumnRewriting(workspace).addFilled(table, List.copyOf(added.keySet()));
        added.forEach((column, constraints) -> {
            TableDefinition filled = workspace.table(table.id());
            TableDefinition declared =
                    Columns.replace(filled, filled.column(column.id()).withNotNull(column.notNull()));
            new TableAlteration(workspace, filled).change(new Constraints(workspace).addAll(declared, constraints));
        });
    }

    private void setNotNull(Alteration.SetNotNull set) {
        ColumnDefinition column = set.notNull() ? Columns.named(table, set.column()) : withoutIdentity(set.column());
        boolean inPrimaryKey = table.primaryKey()
                .filter(key -> Indexes.columnsOf(key).contains(column.id()))
                .isPresent();
        if (inPrimaryKey && !set.notNull()) {
            throw SqlState.INVALID_TABLE_DEFINITION.error("column \"%s\" is in a primary key", column.name());
        }
        change(Columns.replace(table, column.withNotNull(set.notNull())));
    }

    private ColumnDefinition withoutIdentity(Identifier name) {
        ColumnDefinition column = Columns.named(table, name);
        if (column.identity() != Identity.NONE) {
            throw SqlState.SYNTAX_ERROR.error(
                    "column \"%s\" of relation \"%s\" is an identity column", name.name(), table.name());
        }
        return column;
    }

    private void change(TableDefinition changed) {
        workspace.replace(table, changed);
        new Validation(workspace).validate(table, changed);
    }
}
