package io.skein.exec.database;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.ColumnDefinition;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.StoredSql;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.catalog.ViewDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.source.Externals;
import io.skein.core.transaction.Store;
import io.skein.core.transaction.Transaction;
import io.skein.core.type.zone.Zone;
import io.skein.planner.bind.Binder;
import io.skein.planner.bind.SearchPath;
import io.skein.planner.sql.parse.Format1Spelling;
import io.skein.planner.sql.parse.Parser;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Sourced;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Fixes the meaning of the views, defaults and checks that format version 1 stored as they were written. They get the one
 * that they had in a new session of that release, which was in UTC and searched {@code public}. A literal such as
 * {@code 'now'} goes on reading the clock, since the moment of its definition is lost and any other would be wrong.
 */
final class DefinitionUpgrade {
    private final SearchPath path;
    private final Binder binder;

    private DefinitionUpgrade(Catalog catalog) {
        this.path = new SearchPath(catalog, List.of(QualifiedName.DEFAULT_SCHEMA));
        this.binder = new Binder(catalog, new Externals(), path.schemas(), Zone.UTC, () -> {});
    }

    /** Returns a database that has just been opened once it is upgraded, or closes it and fails. */
    static Store of(Store database) {
        try {
            List<Relation> outdated = database.catalog().relations().stream()
                    .filter(relation -> textsOf(relation).anyMatch(sql -> !sql.fixed()))
                    .toList();
            if (!outdated.isEmpty()) {
                new DefinitionUpgrade(database.catalog()).commit(outdated, database.begin(() -> {}));
            }
            return database;
        } catch (RuntimeException | Error failure) {
            database.close();
            throw failure;
        }
    }

    private void commit(List<Relation> outdated, Transaction transaction) {
        try {
            for (Relation old : outdated) {
                transaction.replace(
                        old, old instanceof ViewDefinition view ? view(view) : table((TableDefinition) old));
            }
            transaction.commit(true);
        } finally {
            transaction.rollback();
        }
    }

    private static Stream<StoredSql> textsOf(Relation relation) {
        if (relation instanceof TableDefinition table) {
            return Stream.concat(
                    table.columns().stream().flatMap(column -> Stream.ofNullable(column.defaultValue())),
                    table.checks().stream().map(TableDefinition.Check::condition));
        }
        return relation instanceof ViewDefinition view ? Stream.of(view.query()) : Stream.empty();
    }

    private ViewDefinition view(ViewDefinition stored) {
        ViewDefinition view = stored.rewritten(DefinitionUpgrade::modernized);
        List<Long> keyedTables = attempt(() -> binder.keyedTablesOf(view), List::of);
        return new ViewDefinition(
                view.id(),
                view.name(),
                view.columnNames(),
                withSequences(view.query()),
                view.sources(),
                keyedTables,
                view.checkOption());
    }

    private TableDefinition table(TableDefinition table) {
        return table.withColumns(table.columns().stream().map(this::column).toList())
                .withChecks(table.checks().stream()
                        .map(check -> new TableDefinition.Check(
                                check.name(),
                                expression(
                                        check.condition(),
                                        condition -> binder.defineCheck(condition, table, clock -> null))))
                        .toList());
    }

    private ColumnDefinition column(ColumnDefinition column) {
        StoredSql old = column.defaultValue();
        return old == null
                ? column
                : column.withDefault(expression(
                        old, value -> binder.defineDefault(value, column.name(), column.type(), clock -> null)));
    }

    private StoredSql expression(StoredSql stored, Function<Sourced<Expression>, StoredSql> definition) {
        StoredSql old = modernized(stored);
        return attempt(
                () -> definition.apply(new Sourced<>(Parser.parseExpression(old.text()), old.text(), 0)),
                () -> withSequences(old));
    }

    private static StoredSql modernized(StoredSql old) {
        return attempt(() -> old.withText(Format1Spelling.modernize(old.text())), () -> old);
    }

    private StoredSql withSequences(StoredSql old) {
        return attempt(() -> path.fixSequences(old.text(), Set.of()), () -> new StoredSql(old.text(), List.of(), true));
    }

    /**
     * A text may name a function or a table that the application has yet to register, or a sequence that is gone. That must
     * not keep the database from opening, so such a text stays as far as it has come, and is still read in UTC.
     */
    private static <T> T attempt(Supplier<T> step, Supplier<T> otherwise) {
        try {
            return step.get();
        } catch (SqlError unbound) {
            return otherwise.get();
        }
    }
}
