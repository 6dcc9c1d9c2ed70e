package io.skein.planner.bind;

import io.skein.core.catalog.IndexDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.plan.TableWrite;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Modification;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Binds {@code ON CONFLICT}. */
final class ConflictBinder {
    private final Scope scope;
    private final WriteTarget target;

    ConflictBinder(Scope scope, WriteTarget target) {
        this.scope = scope;
        this.target = target;
    }

    /** The clause, and the rows to insert with a further column for each of its subqueries. */
    record Bound(TableWrite.OnConflict onConflict, Relational input) {}

    Bound bind(Modification.OnConflict clause, Relational rows) {
        try {
            List<Expr.Column> existing = target.newRow();
            List<Expr.Column> proposed = rows.columns();
            for (int column = 0; column < existing.size(); column++) {
                scope.variables()
                        .collate(
                                proposed.get(column),
                                target.table().columns().get(column).collation());
            }
            List<Source> table = List.of(target.source(existing));
            List<IndexDefinition> arbiters =
                    arbiters(clause, scope.seeing(table).in(Clause.WHERE), existing);
            Scope inside = scope.seeing(Lists.plus(
                    table, Source.of("excluded", target.unaliased(proposed).fields())));
            List<TableWrite.Assignment> assignments =
                    new AssignmentBinder(inside.in(Clause.UPDATE), target, existing).bind(clause.assignments());
            Expr condition = inside.in(Clause.WHERE).condition(clause.where(), "WHERE");
            List<Expr> values = Stream.concat(
                            assignments.stream().map(TableWrite.Assignment::value), Stream.of(condition))
                    .toList();
            // A subquery runs before the write. One that uses the session must know whether its row meets a conflict.
            Expr.Column conflicts = scope.variables().create("conflicts", BuiltinTypes.BOOLEAN);
            Set<Expr.Column> read = values.stream().anyMatch(Subquery::usesSessionIn)
                    ? Variables.readBy(Lists.plus(values, conflicts))
                    : readBySubqueries(values.stream());
            ChangedRows changed = new ChangedRows(
                    scope, withExisting(rows, existing, conflicts, read, arbiters), List.of(), existing);
            proposed.forEach(changed::carry);
            Expr test = Subquery.usesSessionIn(condition)
                    ? changed.valueInInput(condition, conflicts)
                    : changed.value(condition);
            Expr reached = Variables.isVolatile(condition) ? conflicts : new Expr.And(List.of(conflicts, condition));
            TableWrite.OnConflict onConflict = new TableWrite.OnConflict(
                    arbiters,
                    clause.constraint() == null && clause.keys().isEmpty(),
                    changed.assignments(assignments, reached),
                    test);
            return new Bound(onConflict, inputOf(changed.build(), existing.size(), rows));
        } catch (SqlError error) {
            throw error.at(clause.position());
        }
    }

    private static Set<Expr.Column> readBySubqueries(Stream<Expr> expressions) {
        return Variables.readBy(
                expressions.map(Subquery::in).flatMap(List::stream).toList());
    }

    /** Each proposed row beside what subqueries read of the row that has its key, as the statement's snapshot has that. */
    private Relational withExisting(
            Relational rows,
            List<Expr.Column> existing,
            Expr.Column conflicts,
            Set<Expr.Column> read,
            List<IndexDefinition> arbiters) {
        TableDefinition table = target.table();
        List<Expr.Column> stored = target.newRow();
        List<Integer> key = arbiters.stream()
                .limit(1)
                .flatMap(index -> index.keys().stream())
                .map(part -> table.positionOf(part.column()))
                .toList();
        boolean looksUp = read.contains(conflicts)
                || IntStream.range(0, existing.size())
                        .anyMatch(at -> read.contains(existing.get(at)) && !key.contains(at));
        Expr sameKey = Expr.all(key.stream()
                .<Expr>map(
                        at -> new Expr.Compare(Comparison.EQUAL, rows.columns().get(at), stored.get(at)))
                .toList());
        ProjectionBuilder both = new ProjectionBuilder(
                scope.variables(),
                looksUp
                        ? new Relational.Join(
                                FromItem.JoinKind.LEFT,
                                rows,
                                new Relational.Scan(table, table.name().name(), stored),
                                sameKey)
                        : rows);
        rows.columns().forEach(both::add);
        for (int at = 0; at < existing.size(); at++) {
            Expr other = looksUp
                    ? stored.get(at)
                    : new Expr.Constant(null, existing.get(at).type());
            both.define(existing.get(at), key.contains(at) ? rows.columns().get(at) : other);
        }
        if (read.contains(conflicts)) {
            both.define(conflicts, new Expr.Not(new Expr.IsNull(stored.get(key.get(0)))));
        }
        return both.build();
    }

    /** The write finds the existing row itself. Without subqueries, that leaves just the rows. */
    private static Relational inputOf(Relational all, int existingColumns, Relational rows) {
        List<Expr.Column> wanted =
                all.columns().subList(existingColumns, all.columns().size());
        return wanted.equals(rows.columns())
                ? rows
                : new Relational.Project(all, List.copyOf(wanted), List.copyOf(wanted));
    }

    private List<IndexDefinition> arbiters(Modification.OnConflict clause, Scope inside, List<Expr.Column> row) {
        List<IndexDefinition> unique = target.table().validIndexes().stream()
                .filter(index -> index.kind() != IndexDefinition.Kind.PLAIN)
                .toList();
        List<IndexDefinition> arbiters = clause.constraint() != null
                ? List.of(constraint(clause.constraint().name(), unique))
                : clause.keys().isEmpty() ? unique : inferred(clause, unique, inside, row);
        if (!arbiters.stream().allMatch(IndexDefinition::isUnique)) {
            throw SqlState.OBJECT_NOT_IN_PREREQUISITE_STATE.error(
                    "ON CONFLICT does not support deferrable unique constraints as arbiters");
        }
        return arbiters;
    }

    /** The indexes that have just the clause's keys, and a predicate that follows from the clause's. */
    private List<IndexDefinition> inferred(
            Modification.OnConflict clause, List<IndexDefinition> unique, Scope inside, List<Expr.Column> row) {
        TableDefinition table = target.table();
        Set<Expr> keys = Set.copyOf(inside.bind(clause.keys()));
        List<Expr> known = IndexedExpressions.conjuncts(inside.condition(clause.indexPredicate(), "WHERE"));
        List<IndexDefinition> matching = unique.stream()
                .filter(index -> {
                    List<IndexedExpressions.Computed> columns = Lists.map(
                            index.keys(),
                            key -> IndexedExpressions.computed(table.column(key.column()), table, row, target.rules()));
                    return Implication.holds(known, columns.get(0).predicate())
                            && keys.equals(columns.stream()
                                    .skip(index.traits().partial() ? 1 : 0)
                                    .map(IndexedExpressions.Computed::value)
                                    .collect(Collectors.toSet()));
                })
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
