package io.skein.exec.command.ddl;

import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.Generation;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.parse.DefinitionText;
import io.skein.planner.sql.parse.SqlText;
import io.skein.planner.sql.syntax.Alteration;
import io.skein.planner.sql.syntax.ColumnDeclaration;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Sourced;
import java.util.List;

/** Defines and changes the expressions from which columns are generated. */
final class GeneratedColumns {
    private final Workspace workspace;

    GeneratedColumns(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The generated columns, hidden or not, that read a column. */
    static List<ColumnDefinition> reading(TableDefinition table, ColumnDefinition column) {
        return table.columns().stream()
                .filter(each -> each.generatingTexts().stream().anyMatch(text -> Constraints.reads(text, column)))
                .toList();
    }

    /** An expression over a table's row that must give the same value for ever, in the one spelling by which it is recognized. */
    StoredSql define(TableDefinition table, Sourced<Expression> expression, String purpose) {
        StoredSql text =
                workspace.define(binder -> binder.defineImmutable(expression, table, purpose, workspace::evaluate));
        if (DefinitionText.columnsOf(text.text()).stream().anyMatch(name -> table.positionOf(name) < 0)) {
            throw SqlState.INVALID_OBJECT_DEFINITION
                    .error("cannot use the whole row in %s expression", purpose)
                    .at(expression.position());
        }
        return text.withText(DefinitionText.tidy(DefinitionText.replaceColumns(text.text(), SqlText::identifier)));
    }

    /** A table that has the declared columns, with the expressions of the generated ones. Each may read those declared after it. */
    TableDefinition declare(TableDefinition start, List<ColumnDeclaration> declared) {
        TableDefinition table = start;
        for (ColumnDeclaration column : declared) {
            ColumnDeclaration.Generated generated = column.generated();
            if (generated != null) {
                table = withExpression(
                        table, Columns.named(table, column.name()), generated.kind(), generated.expression());
            }
        }
        return table;
    }

    /** SET EXPRESSION or DROP EXPRESSION. */
    void alter(TableDefinition table, Alteration.SetExpression set) {
        ColumnDefinition column = Columns.named(table, set.column());
        Generation generation = column.generation();
        if (generation == null && set.ifExists()) {
            workspace.notice(
                    "column \"%s\" of relation \"%s\" is not a generated column, skipping",
                    column.name(), table.name());
        } else if (generation == null) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                    "column \"%s\" of relation \"%s\" is not a generated column", column.name(), table.name());
        } else if (set.value() == null) {
            workspace.replace(table, Columns.replace(table, column.withGeneration(null)));
        } else {
            TableDefinition changed = withExpression(table, column, generation.kind(), set.value());
            workspace.replace(table, changed);
            new ColumnRewriting(workspace).generate(changed, column.name());
        }
    }

    private TableDefinition withExpression(
            TableDefinition table, ColumnDefinition column, Generation.Kind kind, Sourced<Expression> expression) {
        TableDefinition changed = Columns.replace(
                table, column.withGeneration(new Generation(kind, define(table, expression, "generation"), null)));
        for (ColumnDefinition each : changed.visibleColumns()) {
            if (each.isGenerated() && reading(changed, each).stream().anyMatch(reader -> !reader.isHidden())) {
                throw SqlState.INVALID_OBJECT_DEFINITION
                        .error("cannot use generated column \"%s\" in column generation expression", each.name())
                        .at(expression.position());
            }
        }
        // Binding it shows whether its value can be assigned to the column.
        workspace.binder().generationOf(changed);
        return changed;
    }
}
