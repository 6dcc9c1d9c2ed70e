package io.skein.planner.bind;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.key.SortKey;
import io.skein.core.plan.TableWrite;
import io.skein.planner.bound.Subquery;
import io.skein.planner.bound.Variables;
import io.skein.planner.syntax.Modification;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Binds {@code ON CONFLICT}. */
final class ConflictBinder {
    private final Scope scope;
    private final WriteTarget target;

    ConflictBinder(Scope scope, WriteTarget target) {
        this.scope = scope;
        this.target = target;
    }

    TableWrite.OnConflict bind(Modification.OnConflict clause) {
        try {
            List<Expr.Column> existing = target.newRow();
            List<Expr.Column> proposed = target.newRow();
            List<Source> table = List.of(target.source(existing));
            // Every index covers the whole table, so any predicate is implied.
            scope.seeing(table).in(Clause.WHERE).condition(clause.indexPredicate(), "WHERE");
            List<IndexDefinition> arbiters = arbiters(clause);
            Scope inside = scope.seeing(
                    Stream.concat(table.stream(), Stream.of(Source.of("excluded", target.fields(proposed))))
                            .toList());
            List<Expr.Column> row =
                    Stream.concat(existing.stream(), proposed.stream()).toList();
            return new TableWrite.OnConflict(
                    arbiters,
                    clause.constraint() == null && clause.columns().isEmpty(),
                    WriteTarget.map(
                            target.assignments(clause.assignments(), inside.in(Clause.UPDATE)),
                            value -> over(row, value)),
                    over(row, inside.in(Clause.WHERE).condition(clause.where(), "WHERE")));
        } catch (SqlError error) {
            throw error.at(clause.position());
        }
    }

    private static Expr over(List<Expr.Column> row, Expr value) {
        if (Subquery.occursIn(value)) {
            throw SqlError.unsupported("a subquery in ON CONFLICT DO UPDATE");
        }
        return Variables.byPosition(value, row);
    }

    private List<IndexDefinition> arbiters(Modification.OnConflict clause) {
        TableDefinition table = target.table();
        List<IndexDefinition> unique =
                table.indexes().stream().filter(IndexDefinition::isUnique).toList();
        if (clause.constraint() != null) {
            return List.of(constraint(clause.constraint().name(), unique));
        }
        if (clause.columns().isEmpty()) {
            if (!clause.assignments().isEmpty()) {
                throw SqlState.SYNTAX_ERROR.error(
                        "ON CONFLICT DO UPDATE requires inference specification or constraint name");
            }
            return unique;
        }
        Set<Integer> ids = clause.columns().stream()
                .map(column -> table.columns().get(target.positionOf(column)).id())
                .collect(Collectors.toSet());
        List<IndexDefinition> matching = unique.stream()
                .filter(index -> index.keys().stream()
                        .map(SortKey::column)
                        .collect(Collectors.toSet())
                        .equals(ids))
                .toList();
        if (matching.isEmpty()) {
            throw SqlState.INVALID_COLUMN_REFERENCE.error(
                    "there is no unique or exclusion constraint matching the ON CONFLICT specification");
        }
        return matching;
    }

    private IndexDefinition constraint(String name, List<IndexDefinition> unique) {
        TableDefinition table = target.table();
        if (table.checks().stream().anyMatch(check -> check.name().equals(name))
                || table.foreignKeys().stream().anyMatch(key -> key.name().equals(name))) {
            throw SqlState.WRONG_OBJECT_TYPE.error("constraint in ON CONFLICT clause has no associated index");
        }
        return unique.stream()
                .filter(index -> index.kind() != IndexDefinition.Kind.UNIQUE_INDEX
                        && index.name().name().equals(name))
                .findFirst()
                .orElseThrow(() -> SqlState.UNDEFINED_OBJECT.error(
                        "constraint \"%s\" for table \"%s\" does not exist",
                        name, table.name().name()));
    }
}
