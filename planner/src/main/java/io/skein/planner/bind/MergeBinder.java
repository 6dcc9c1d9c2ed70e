package io.skein.planner.bind;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Comparison;
import io.skein.core.expr.Expr;
import io.skein.core.plan.Plan;
import io.skein.core.plan.TableWrite;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Subquery;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.Literals;
import io.skein.planner.calcite.algebra.Operands;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Modification;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Binds MERGE: a join of the source with the table, an expression that chooses each row's action, and the actions. */
final class MergeBinder {
    private final Scope scope;
    private final Modification.Merge merge;
    private final WriteTarget target;
    private final List<Expr.Column> oldRow;
    private final Expr.Column rowId;
    private final Source table;
    private final FromBinder.Bound source;

    MergeBinder(Scope scope, Modification.Merge merge) {
        this.scope = scope;
        this.merge = merge;
        this.target = new WriteTarget(scope, merge);
        this.oldRow = target.newRow();
        this.rowId = scope.context().newRowId();
        this.table = target.source(oldRow, rowId);
        this.source = new FromBinder(scope).bind(List.of(merge.source()), List.of());
    }

    BoundQuery bind() {
        requireReachable();
        Expr condition = seeing(Modification.Match.MATCHED).in(Clause.JOIN).condition(merge.condition(), "JOIN/ON");
        ProjectionBuilder marked = ProjectionBuilder.extending(scope.variables(), source.relation());
        Expr.Column present = marked.addAnew(Expr.Constant.TRUE, "present");
        Expr reach = target.reach(oldRow);
        Relational stored = SelectBinder.filter(target.scan(oldRow, rowId), reach);
        Relational joined = new JoinBinder(scope)
                .join(joinKind(), marked.build(), stored, new IndexedExpressions(scope, stored).condition(condition));
        ProjectionBuilder named = ProjectionBuilder.extending(scope.variables(), joined);
        Expr.Column verb = named.addAnew(Literals.text(""), "merge_action");
        ChangedRows input = new ChangedRows(scope, named.build(), List.of(rowId), oldRow);

        Expr choice = choice(present);
        List<Plan.Merge.Action> actions = new ArrayList<>();
        for (Modification.When clause : merge.clauses()) {
            if (clause.action() != null) {
                actions.add(action(
                        clause.action(),
                        seeing(clause.match()),
                        new Expr.Compare(Comparison.EQUAL, choice, Literals.integer(actions.size())),
                        input));
            }
        }
        Expr chosen = input.value(choice);
        Expr recheck = input.recheck(condition, List.of(reach));
        int sourceColumn = input.positionOf(present);
        int actionColumn = input.positionOf(verb);

        List<Expr.Column> written = target.newRow();
        Expr remains = new Expr.Compare(Comparison.NOT_EQUAL, verb, Literals.text(Plan.Merge.Verb.DELETE.name()));
        scope.level().setMergeAction(verb);
        List<Field> returning = target.returning(
                Lists.plus(source.sources(), target.source(written)),
                Map.of("old", target.unaliased(oldRow), "new", target.onlyIf(remains, written)));
        Variables.readBy(Field.values(returning)).stream()
                .filter(variable -> !written.contains(variable))
                .forEach(input::carry);
        Expr check = target.checkOption(written);
        return target.write(
                input.build(),
                written,
                returning,
                check == null ? null : Operands.onlyIf(remains, check),
                true,
                (output, rows, write) ->
                        new Plan.Merge(output, rows, write, sourceColumn, actionColumn, chosen, actions, recheck));
    }

    private void requireReachable() {
        Set<Modification.Match> exhausted = EnumSet.noneOf(Modification.Match.class);
        for (Modification.When clause : merge.clauses()) {
            if (exhausted.contains(clause.match())) {
                throw SqlState.SYNTAX_ERROR
                        .error("unreachable WHEN clause specified after unconditional WHEN clause")
                        .at(clause.position());
            }
            if (clause.condition() == null) {
                exhausted.add(clause.match());
            }
        }
    }

    private FromItem.JoinKind joinKind() {
        boolean keepsSource = acts(Modification.Match.NOT_MATCHED_BY_TARGET);
        if (acts(Modification.Match.NOT_MATCHED_BY_SOURCE)) {
            return keepsSource ? FromItem.JoinKind.FULL : FromItem.JoinKind.RIGHT;
        }
        return keepsSource ? FromItem.JoinKind.LEFT : FromItem.JoinKind.INNER;
    }

    private boolean acts(Modification.Match match) {
        return merge.clauses().stream().anyMatch(clause -> clause.match() == match && clause.action() != null);
    }

    /** A clause sees only the sides that its rows have. */
    private Scope seeing(Modification.Match match) {
        return scope.seeing(
                switch (match) {
                    case MATCHED ->
                        Source.combine(
                                List.of(table), source.sources(), merge.source().position());
                    case NOT_MATCHED_BY_SOURCE -> List.of(table);
                    case NOT_MATCHED_BY_TARGET -> source.sources();
                });
    }

    private Expr choice(Expr.Column present) {
        Expr none = new Expr.Constant(null, BuiltinTypes.INTEGER);
        List<Expr> branches = new ArrayList<>();
        int number = 0;
        for (Modification.When clause : merge.clauses()) {
            Expr fits = switch (clause.match()) {
                case MATCHED -> new Expr.Not(new Expr.Or(List.of(new Expr.IsNull(rowId), new Expr.IsNull(present))));
                case NOT_MATCHED_BY_SOURCE -> new Expr.IsNull(present);
                case NOT_MATCHED_BY_TARGET -> new Expr.IsNull(rowId);
            };
            Expr condition = seeing(clause.match()).in(Clause.MERGE).condition(clause.condition(), "WHEN");
            branches.add(clause.condition() == null ? fits : Operands.onlyIf(fits, condition));
            branches.add(clause.action() == null ? none : Literals.integer(number++));
        }
        return new Expr.Case(Lists.plus(branches, none), BuiltinTypes.INTEGER);
    }

    private Plan.Merge.Action action(Modification action, Scope inside, Expr reached, ChangedRows input) {
        List<TableWrite.Assignment> assignments = List.of();
        Plan.Merge.Verb verb = Plan.Merge.Verb.DELETE;
        if (action instanceof Modification.Update update) {
            verb = Plan.Merge.Verb.UPDATE;
            assignments = new AssignmentBinder(inside.in(Clause.UPDATE), target, oldRow).bind(update.assignments());
        } else if (action instanceof Modification.Insert insert) {
            verb = Plan.Merge.Verb.INSERT;
            List<Expr> row = new InsertBinder(inside, insert, target).actionRow();
            assignments = IntStream.range(0, row.size())
                    .mapToObj(at -> new TableWrite.Assignment(at, row.get(at)))
                    .toList();
        }
        // The input computes subqueries ahead of the write, and must not for the rows of other actions.
        return new Plan.Merge.Action(
                verb,
                input.assignments(
                        Lists.map(
                                assignments,
                                each -> Subquery.occursIn(each.value())
                                        ? new TableWrite.Assignment(
                                                each.column(), Operands.onlyIf(reached, each.value()))
                                        : each),
                        reached));
    }
}
