package io.skein.planner.sql.parse;

import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.FromItem;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Modification;
import io.skein.planner.sql.syntax.Modification.Assignment;
import io.skein.planner.sql.syntax.Modification.Destination;
import io.skein.planner.sql.syntax.Modification.OnConflict;
import io.skein.planner.sql.syntax.Modification.Overriding;
import io.skein.planner.sql.syntax.Plannable;
import io.skein.planner.sql.syntax.Query;
import io.skein.planner.sql.syntax.SelectItem;
import io.skein.planner.sql.syntax.WithList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** INSERT, UPDATE, DELETE and MERGE. */
final class ModificationGrammar {
    private ModificationGrammar() {}

    /** A modification or a query: only the word after WITH's tables tells which. */
    static Plannable plannable(Tokens in) {
        WithList with = QueryGrammar.with(in);
        return switch (in.peek().syntax()) {
            case "insert" -> insert(in, with);
            case "update" -> update(in, with);
            case "delete" -> delete(in, with);
            case "merge" -> merge(in, with);
            default -> QueryGrammar.query(in, with);
        };
    }

    private static Modification insert(Tokens in, @Nullable WithList with) {
        int position = in.position();
        in.expect("insert", "into");
        FromItem.Table target = new FromItem.Table(in.qualifiedName(), false, in.accept("as") ? alias(in) : null);
        List<Destination> columns = destinations(in);
        Overriding overriding = overriding(in);
        Query source = columns.isEmpty() && in.accept("default", "values") ? null : QueryGrammar.query(in);
        OnConflict onConflict = in.at("on") ? onConflict(in) : null;
        return new Modification.Insert(with, target, columns, overriding, source, onConflict, returning(in), position);
    }

    private static List<Destination> destinations(Tokens in) {
        return in.at("(") && !QueryGrammar.atParenthesizedQuery(in)
                ? in.parenthesizedList(ModificationGrammar::destination)
                : List.of();
    }

    private static Overriding overriding(Tokens in) {
        return in.accept("overriding")
                ? in.expectOneOf(new Overriding[] {Overriding.SYSTEM_VALUE, Overriding.USER_VALUE})
                : Overriding.NONE;
    }

    private static Modification merge(Tokens in, @Nullable WithList with) {
        if (with != null && with.recursive()) {
            throw SqlState.SYNTAX_ERROR
                    .error("WITH RECURSIVE is not supported for MERGE statement")
                    .at(in.position());
        }
        in.expect("merge", "into");
        FromItem.Table target = target(in);
        in.expect("using");
        FromItem source = FromGrammar.item(in);
        in.expect("on");
        Expression condition = ExpressionGrammar.expression(in);
        List<Modification.When> clauses = new ArrayList<>();
        do {
            clauses.add(when(in, target));
        } while (in.at("when"));
        return new Modification.Merge(with, target, source, condition, List.copyOf(clauses), returning(in));
    }

    private static Modification.When when(Tokens in, FromItem.Table target) {
        int position = in.position();
        in.expect("when");
        Modification.Match match = in.acceptOneOf(Modification.Match.values());
        if (match == null) {
            in.expect("not", "matched");
            match = Modification.Match.NOT_MATCHED_BY_TARGET;
        }
        Expression condition = ExpressionGrammar.after(in, "and");
        in.expect("then");
        Modification action;
        if (in.accept("do", "nothing")) {
            action = null;
        } else if (match == Modification.Match.NOT_MATCHED_BY_TARGET) {
            action = insertAction(in, target);
        } else if (in.accept("delete")) {
            action = new Modification.Delete(null, target, List.of(), null, List.of());
        } else {
            in.expect("update");
            action = new Modification.Update(null, target, assignments(in), List.of(), null, List.of());
        }
        return new Modification.When(match, condition, action, position);
    }

    private static Modification insertAction(Tokens in, FromItem.Table target) {
        int position = in.position();
        in.expect("insert");
        List<Destination> columns = destinations(in);
        Overriding overriding = overriding(in);
        Query row = null;
        if (!columns.isEmpty() || !in.accept("default", "values")) {
            in.expect("values");
            row = Query.of(new Query.Values(List.of(in.parenthesizedList(ExpressionGrammar::expression)), position));
        }
        return new Modification.Insert(null, target, columns, overriding, row, null, List.of(), position);
    }

    private static OnConflict onConflict(Tokens in) {
        int position = in.position();
        in.expect("on", "conflict");
        Identifier constraint = in.accept("on", "constraint") ? in.identifier() : null;
        List<Expression> columns = constraint == null && in.at("(")
                ? in.parenthesizedList(rest -> IndexGrammar.plainKey(rest).node())
                : List.of();
        Expression indexPredicate = columns.isEmpty() ? null : ExpressionGrammar.after(in, "where");
        in.expect("do");
        if (in.accept("nothing")) {
            return new OnConflict(columns, indexPredicate, constraint, List.of(), null, position);
        }
        in.expect("update");
        if (constraint == null && columns.isEmpty()) {
            throw SqlState.SYNTAX_ERROR
                    .error("ON CONFLICT DO UPDATE requires inference specification or constraint name")
                    .at(position);
        }
        return new OnConflict(
                columns, indexPredicate, constraint, assignments(in), ExpressionGrammar.after(in, "where"), position);
    }

    private static Modification update(Tokens in, @Nullable WithList with) {
        in.expect("update");
        return new Modification.Update(
                with, target(in), assignments(in), FromGrammar.after(in, "from"), where(in), returning(in));
    }

    private static Modification delete(Tokens in, @Nullable WithList with) {
        in.expect("delete", "from");
        return new Modification.Delete(with, target(in), FromGrammar.after(in, "using"), where(in), returning(in));
    }

    private static FromItem.Table target(Tokens in) {
        FromItem.Table table = FromGrammar.relation(in);
        boolean aliased = in.accept("as") || (Keywords.isIdentifier(in.peek()) && !in.at("set"));
        return new FromItem.Table(table.name(), table.only(), aliased ? alias(in) : null);
    }

    private static FromItem.Alias alias(Tokens in) {
        return new FromItem.Alias(in.identifier().name(), List.of());
    }

    private static List<Assignment> assignments(Tokens in) {
        in.expect("set");
        return in.list(ModificationGrammar::assignment);
    }

    private static Assignment assignment(Tokens in) {
        if (in.at("(")) {
            return multipleAssignment(in);
        }
        Destination destination = destination(in);
        in.expect("=");
        return new Modification.SetColumn(destination, ExpressionGrammar.expression(in));
    }

    private static Assignment multipleAssignment(Tokens in) {
        List<Destination> destinations = in.parenthesizedList(ModificationGrammar::destination);
        in.expect("=");
        Expression source = ExpressionGrammar.expression(in);
        if (!(source instanceof Expression.Subquery || source instanceof Expression.Row)) {
            throw SqlState.FEATURE_NOT_SUPPORTED
                    .error("source for a multiple-column UPDATE item must be a sub-SELECT or ROW() expression")
                    .at(source.position());
        }
        return new Modification.SetColumns(destinations, source);
    }

    private static Destination destination(Tokens in) {
        Identifier column = in.identifier();
        List<Modification.Step> path = new ArrayList<>();
        while (in.at(".") || in.at("[")) {
            if (in.at(".") && in.peek(1).is("*")) {
                throw in.unsupported("row expansion via \"*\" here");
            }
            path.add(
                    in.accept(".")
                            ? new Modification.IntoField(in.label())
                            : new Modification.IntoElement(OperandGrammar.indexes(in)));
        }
        return new Destination(column, List.copyOf(path));
    }

    private static @Nullable Expression where(Tokens in) {
        in.refuse("WHERE CURRENT OF", "where", "current", "of");
        return ExpressionGrammar.after(in, "where");
    }

    private static List<SelectItem> returning(Tokens in) {
        in.refuse("RETURNING WITH", "returning", "with");
        return in.accept("returning") ? in.list(SelectGrammar::item) : List.of();
    }
}
