package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.SequenceDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.plan.Output;
import io.skein.core.plan.Plan;
import io.skein.core.plan.StatementPlan;
import io.skein.core.plan.TableWrite;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Definition.LikePart;
import io.skein.planner.sql.syntax.Option;
import io.skein.planner.sql.syntax.TableConstraint;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** CREATE TABLE and CREATE TABLE AS. */
final class TableCreation {
    private final Workspace workspace;
    private final Columns columns;
    private final Constraints constraints;

    TableCreation(Workspace workspace) {
        this.workspace = workspace;
        this.columns = new Columns(workspace);
        this.constraints = new Constraints(workspace);
    }

    void create(Definition.CreateTable statement) {
        QualifiedName name = NewNames.forCreation(statement.name(), workspace);
        if (!NewNames.isFree(name, statement.ifNotExists(), workspace)) {
            return;
        }
        TableDefinition table = new GeneratedColumns(workspace)
                .declare(withColumns(empty(name, statement.options()), statement), statement.columns());
        table = Bounds.partitioned(table, statement.key(), workspace);
        List<TableConstraint> declared = new ArrayList<>();
        statement.columns().forEach(column -> declared.addAll(column.constraints()));
        declared.addAll(statement.constraints());
        table = constraints.addAll(table, declared);
        for (Definition.Like like : statement.like()) {
            table = withConstraintsOf(table, like);
        }
        // A new table has no rows that could break a constraint.
        workspace
                .transaction()
                .create(table.withChecks(Lists.map(
                                table.checks(), check -> new TableDefinition.Check(check.name(), check.condition())))
                        .withForeignKeys(Lists.map(table.foreignKeys(), key -> key.withState(key.deferral(), true))));
        for (Definition.Like like : statement.like()) {
            if (like.including().contains(LikePart.COMMENTS)) {
                new Commenting(workspace).copy(source(like), table);
            }
        }
    }

    long createAs(Definition.CreateTableAs statement) {
        QualifiedName name = NewNames.forCreation(statement.name(), workspace);
        BoundStatement query = workspace.bind(statement.query());
        if (!NewNames.isFree(name, statement.ifNotExists(), workspace)) {
            return 0;
        }
        List<String> names = Columns.renamed(query.columnNames(), statement.columns());
        TableDefinition table =
                withColumns(empty(name, statement.options()), names, query.columnTypes(), query.collations());
        // The query is planned first, so that none of its names can mean the new table.
        StatementPlan rows = statement.withData() ? workspace.planLoad(statement.query()) : null;
        workspace.transaction().create(table);
        return rows == null ? 0 : workspace.run(insertInto(table, rows));
    }

    TableDefinition empty(QualifiedName name, List<Option> options) {
        TableDefinition table =
                new TableDefinition(workspace.newId(), name, List.of(), List.of(), List.of(), List.of());
        return StorageOptions.set(table, options);
    }

    private TableDefinition withColumns(TableDefinition empty, Definition.CreateTable statement) {
        TableDefinition table = empty;
        for (int place = 0; place <= statement.columns().size(); place++) {
            for (Definition.Like like : statement.like()) {
                table = like.place() == place ? withColumnsOf(table, like) : table;
            }
            if (place < statement.columns().size()) {
                table = Columns.append(
                        table, columns.define(table, statement.columns().get(place)));
            }
        }
        return table;
    }

    static TableDefinition withColumns(
            TableDefinition empty, List<String> names, List<SqlType> types, List<Collation> collations) {
        TableDefinition table = empty;
        for (int column = 0; column < names.size(); column++) {
            table = Columns.append(
                    table,
                    Columns.plain(table, names.get(column), types.get(column)).withCollation(collations.get(column)));
        }
        return table;
    }

    private TableDefinition withColumnsOf(TableDefinition start, Definition.Like like) {
        TableDefinition source = source(like);
        TableDefinition table = start;
        for (ColumnDefinition model : source.visibleColumns()) {
            ColumnDefinition column = Columns.plain(table, model.name(), model.type())
                    .withCollation(model.collation())
                    .withNotNull(model.notNull())
                    .withGeneration(like.including().contains(LikePart.GENERATED) ? model.generation() : null);
            if (model.identity() == ColumnDefinition.Identity.NONE) {
                column = like.including().contains(LikePart.DEFAULTS)
                        ? column.withDefault(model.defaultValue())
                        : column;
            } else if (like.including().contains(LikePart.IDENTITY)) {
                SequenceDefinition sequence = Sequences.ofIdentity(source, model, workspace.catalog());
                column = columns.generated(table, column, model.identity(), SequenceRange.of(sequence), null);
            }
            table = Columns.append(table, column);
        }
        return table;
    }

    private TableDefinition withConstraintsOf(TableDefinition start, Definition.Like like) {
        TableDefinition source = source(like);
        TableDefinition table = start;
        if (like.including().contains(LikePart.CONSTRAINTS)) {
            for (TableDefinition.Check check : source.checks()) {
                table = constraints.addCheck(table, check.name(), check.condition(), true);
            }
        }
        if (like.including().contains(LikePart.INDEXES)) {
            for (IndexDefinition index : source.allIndexes()) {
                table = new Indexes(workspace).addCopy(table, source, index);
            }
        }
        return table;
    }

    private TableDefinition source(Definition.Like like) {
        Relation source = new Lookup(workspace).relation(like.source());
        if (!(source instanceof ViewDefinition view)) {
            return Lookup.asTable(source);
        }
        BoundStatement query = new Views(workspace).bind(view);
        return withColumns(
                new TableDefinition(view.id(), view.name(), List.of(), List.of(), List.of(), List.of()),
                view.columnNames(),
                query.columnTypes(),
                query.collations());
    }

    private static StatementPlan insertInto(TableDefinition table, StatementPlan query) {
        Output nothing =
                new Output(List.of(), List.of(), false, 0, query.root().output().cost());
        Plan insert =
                new Plan.Insert(nothing, query.root(), new TableWrite(table, List.of(), List.of(), Set.of()), null);
        return new StatementPlan(
                insert,
                false,
                List.of(),
                List.of(),
                query.parameterTypes(),
                query.parameterCasts(),
                query.slots(),
                Lists.plus(query.tables(), table),
                query.footprint());
    }
}
