package io.skein.planner.sql.parse;

import io.skein.core.catalog.Lists;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Expression.Literal;
import io.skein.planner.sql.syntax.TypeName;
import java.util.ArrayList;
import java.util.List;

/** What operators apply to: constants, names, parentheses and constructors, with their subscripts and casts. */
final class OperandGrammar {
    private static final int MAX_NAME_PARTS = 3;

    private OperandGrammar() {}

    static Expression operand(Tokens in) {
        Expression operand = primary(in);
        if (operand instanceof Expression.Row row && in.at("overlaps")) {
            return overlaps(in, row);
        }
        while (in.at("[") || in.at("::") || in.at(".")) {
            in.descend();
            int position = in.position();
            operand = in.accept(".")
                    ? field(in, operand, position)
                    : in.accept("::")
                            ? new Expression.Cast(operand, TypeGrammar.type(in), position)
                            : new Expression.Subscript(operand, indexes(in), position);
        }
        return operand;
    }

    /** What follows the dot after a row. */
    private static Expression field(Tokens in, Expression row, int position) {
        return in.accept("*")
                ? new Expression.Star(List.of(), row, position)
                : new Expression.FieldSelection(row, in.label(), position);
    }

    private static Expression primary(Tokens in) {
        int position = in.position();
        return switch (in.peek().kind()) {
            case INTEGER -> literal(in, Literal.Kind.INTEGER);
            case DECIMAL -> literal(in, Literal.Kind.DECIMAL);
            case STRING -> literal(in, Literal.Kind.STRING);
            case PARAMETER -> new Expression.Parameter(in.parameter(), position);
            case WORD -> keywordOrName(in);
            case QUOTED_IDENTIFIER -> named(in);
            case PUNCTUATION, OPERATOR, END -> parenthesized(in);
        };
    }

    private static Literal literal(Tokens in, Literal.Kind kind) {
        Token token = in.next();
        return new Literal(kind, token.text(), token.start());
    }

    private static Expression keywordOrName(Tokens in) {
        boolean called = in.peek(1).is("(");
        return switch (in.peek().text()) {
            case "null" -> literal(in, Literal.Kind.NULL);
            case "true", "false" -> literal(in, Literal.Kind.BOOLEAN);
            case "default" -> new Expression.Default(in.next().start());
            case "case" -> caseExpression(in);
            case "cast" -> cast(in);
            case "array" -> array(in);
            case "exists" -> called ? exists(in) : named(in);
            case "row" -> called ? row(in) : named(in);
            default -> named(in);
        };
    }

    private static Expression named(Tokens in) {
        if (TypeGrammar.atTypedLiteral(in)) {
            return TypeGrammar.typedLiteral(in);
        }
        return CallGrammar.atCall(in) ? CallGrammar.call(in) : columnOrStar(in);
    }

    private static Expression columnOrStar(Tokens in) {
        int position = in.position();
        List<String> names = new ArrayList<>(MAX_NAME_PARTS);
        names.add(in.identifier().name());
        while (in.accept(".")) {
            if (names.size() == MAX_NAME_PARTS) {
                throw in.unsupported("a cross-database reference");
            }
            if (in.accept("*")) {
                return new Expression.Star(List.copyOf(names), position);
            }
            names.add(in.label());
        }
        in.noteColumnReference(names.get(names.size() - 1), position);
        return new Expression.ColumnReference(List.copyOf(names), position);
    }

    private static Expression parenthesized(Tokens in) {
        int position = in.position();
        if (QueryGrammar.atParenthesizedQuery(in)) {
            return new Expression.Subquery(QueryGrammar.subquery(in), position);
        }
        List<Expression> fields = in.parenthesizedList(ExpressionGrammar::expression);

        return fields.size() == 1 ? fields.get(0) : new Expression.Row(fields, position);
    }

    private static Expression row(Tokens in) {
        int position = in.next().start();
        return new Expression.Row(
                in.accept("(", ")") ? List.of() : in.parenthesizedList(ExpressionGrammar::expression), position);
    }

    private static Expression overlaps(Tokens in, Expression.Row left) {
        int position = in.next().start();
        if (!(primary(in) instanceof Expression.Row right)
                || left.fields().size() != 2
                || right.fields().size() != 2) {
            throw SqlState.SYNTAX_ERROR
                    .error("each side of OVERLAPS must have two values")
                    .at(position);
        }
        return Expression.Call.of("overlaps", Lists.concat(left.fields(), right.fields()), position);
    }

    private static Expression exists(Tokens in) {
        int position = in.next().start();
        return new Expression.Exists(QueryGrammar.subquery(in), position);
    }

    private static Expression array(Tokens in) {
        int position = in.next().start();
        return in.at("(") ? new Expression.ArrayQuery(QueryGrammar.subquery(in), position) : elements(in, position);
    }

    private static Expression elements(Tokens in, int position) {
        int level = in.descend();
        in.expect("[");
        List<Expression> elements = in.at("]")
                ? List.of()
                : in.list(in.at("[") ? OperandGrammar::innerArray : ExpressionGrammar::expression);
        in.expect("]");
        in.ascendTo(level);
        return new Expression.Array(elements, position);
    }

    private static Expression innerArray(Tokens in) {
        return elements(in, in.position());
    }

    /** The subscripts that come next, if any. */
    static List<Expression.Index> indexes(Tokens in) {
        List<Expression.Index> indexes = new ArrayList<>();
        while (in.accept("[")) {
            Expression first = in.at(":") ? null : ExpressionGrammar.expression(in);
            indexes.add(
                    in.accept(":")
                            ? new Expression.Index(true, first, in.at("]") ? null : ExpressionGrammar.expression(in))
                            : new Expression.Index(false, null, first));
            in.expect("]");
        }
        return List.copyOf(indexes);
    }

    private static Expression cast(Tokens in) {
        int position = in.position();
        in.expect("cast", "(");
        Expression operand = ExpressionGrammar.expression(in);
        in.expect("as");
        TypeName type = TypeGrammar.type(in);
        in.expect(")");
        return new Expression.Cast(operand, type, position);
    }

    private static Expression caseExpression(Tokens in) {
        int position = in.next().start();
        Expression operand = in.at("when") ? null : ExpressionGrammar.expression(in);
        List<Expression.When> branches = new ArrayList<>();
        do {
            in.expect("when");
            Expression condition = ExpressionGrammar.expression(in);
            in.expect("then");
            branches.add(new Expression.When(condition, ExpressionGrammar.expression(in)));
        } while (in.at("when"));
        Expression otherwise = ExpressionGrammar.after(in, "else");
        in.expect("end");
        return new Expression.Case(operand, List.copyOf(branches), otherwise, position);
    }
}
