package io.skein.planner.bind;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.expr.Expr;
import io.skein.core.host.Complexity;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.row.RowShapes;
import io.skein.core.type.user.DomainType;
import io.skein.planner.bind.typing.Coercions;
import io.skein.planner.bind.typing.Literals;
import io.skein.planner.bind.typing.RowValues;
import io.skein.planner.sql.syntax.Expression;
import java.util.List;
import java.util.function.Function;

/** Binds the expressions of one scope, handing each family of them to the class that knows its rules. */
final class ExpressionBinder {
    private final Scope scope;

    ExpressionBinder(Scope scope) {
        this.scope = scope;
    }

    Expr bind(Expression expression) {
        Complexity complexity = scope.context().complexity();
        int level = complexity.descend();
        try {
            return value(expression);
        } catch (SqlError error) {
            throw error.at(expression.position());
        } finally {
            complexity.ascendTo(level);
        }
    }

    private Expr value(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return scope.context().positions().note(Literals.of(literal), literal.position());
        }
        if (expression instanceof Expression.Parameter parameter) {
            RoutineArguments arguments = scope.namespace().arguments();
            if (arguments != null) {
                return arguments.numbered(parameter.number());
            }
            Expr reference = scope.context().parameters().reference(parameter.number());
            // A parameter that already has a row's type is never converted, and yet its fields come from outside.
            Expr value = scope.coercions().enforceDomains(reference, reference.type());
            return scope.context().positions().note(value, parameter.position());
        }
        scope.context().complexity().addVector();
        if (expression instanceof Expression.ColumnReference reference) {
            return new ColumnResolver(scope).resolve(reference);
        }
        if (expression instanceof Expression.Operator operator) {
            return new OperatorBinder(scope).operator(operator);
        }
        if (expression instanceof Expression.Call call) {
            return new CallBinder(scope).bind(call);
        }
        if (expression instanceof Expression.Cast cast) {
            return cast(cast);
        }
        if (expression instanceof Expression.Case choice) {
            return new ConditionalBinder(scope).choice(choice);
        }
        if (expression instanceof Expression.Subquery subquery) {
            return subquery(subquery, binder -> binder.scalar(subquery.query()));
        }
        if (expression instanceof Expression.ArrayQuery array) {
            return subquery(array, binder -> binder.array(array.query()));
        }
        if (expression instanceof Expression.Array array) {
            return new ArrayBinder(scope).construct(array);
        }
        if (expression instanceof Expression.Subscript subscript) {
            return new SubscriptBinder(scope).read(scope.bind(subscript.operand()), subscript.indexes());
        }

        if (expression instanceof Expression.Row row) {
            return row(row);
        }
        if (expression instanceof Expression.Star star) {
            return new ColumnResolver(scope).resolve(star);
        }
        if (expression instanceof Expression.FieldSelection selection) {
            return new FieldBinder(scope).select(selection);
        }
        return expression instanceof Expression.Collate collate ? collate(collate) : predicate(expression);
    }

    private Expr predicate(Expression expression) {
        if (expression instanceof Expression.And and) {
            return new Expr.And(conditions(and.operands(), "AND"));
        }
        if (expression instanceof Expression.Or or) {
            return new Expr.Or(conditions(or.operands(), "OR"));
        }
        if (expression instanceof Expression.Not not) {
            return new Expr.Not(scope.condition(not.operand(), "NOT"));
        }
        if (expression instanceof Expression.Is is) {
            return new PredicateBinder(scope).is(is);
        }
        if (expression instanceof Expression.IsDistinct distinct) {
            return new PredicateBinder(scope).isDistinct(distinct);
        }
        if (expression instanceof Expression.Between between) {
            return new PredicateBinder(scope).between(between);
        }
        if (expression instanceof Expression.InList in) {
            return new PredicateBinder(scope).in(in);
        }
        if (expression instanceof Expression.QuantifiedArray quantified) {
            return new ArrayBinder(scope).quantified(quantified);
        }
        if (expression instanceof Expression.QuantifiedQuery quantified) {
            return subquery(quantified, binder -> binder.quantified(quantified));
        }
        if (expression instanceof Expression.Exists exists) {
            return subquery(exists, binder -> binder.exists(exists.query()));
        }
        if (expression instanceof Expression.Default) {
            throw SqlState.SYNTAX_ERROR.error("DEFAULT is not allowed in this context");
        }
        throw SqlError.unsupported("a named or VARIADIC argument here");
    }

    private Expr row(Expression.Row row) {
        List<Expr> fields = scope.bindWithStars(row.fields());
        return RowValues.construct(fields, scope.variables().collationsOf(fields));
    }

    private Expr subquery(Expression syntax, Function<SubqueryBinder, Expr> bind) {
        return scope.level().subquery(syntax, scope.sources(), () -> bind.apply(new SubqueryBinder(scope)));
    }

    private List<Expr> conditions(List<Expression> operands, String construct) {
        return operands.stream()
                .map(operand -> scope.condition(operand, construct))
                .toList();
    }

    private Expr cast(Expression.Cast cast) {
        SqlType type = scope.namespace().type(cast.type());
        if (cast.operand() instanceof Expression.Array array
                && type.kind() == TypeKind.ARRAY
                && (array.elements().isEmpty() || !RowShapes.isAnonymous(type))) {
            return scope.coercions().cast(new ArrayBinder(scope).construct(array, DomainType.strip(type)), type);
        }
        scope.namespace().noteCastOperand(cast.operand());
        return scope.coercions().cast(bind(cast.operand()), type);
    }

    private Expr collate(Expression.Collate collate) {
        Expr value = bind(collate.operand());
        if (!Coercions.isUnknown(value)) {
            Collation.requireAppliesTo(value.type());
        }
        if (Collation.named(collate.collation()) == null) {
            throw SqlState.UNDEFINED_OBJECT.error(
                    "collation \"%s\" does not exist; text sorts as in \"C\"", collate.collation());
        }
        return value;
    }
}
