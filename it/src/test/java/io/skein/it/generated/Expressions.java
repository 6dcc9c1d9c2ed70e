package io.skein.it.generated;

import java.util.List;

/** Generates well-typed scalar expressions, subqueries among them. */
final class Expressions {
    private static final Templates SCALARS = new Templates("scalars.txt");

    private final Dice dice;
    private final Queries queries;

    Expressions(Dice dice, Queries queries) {
        this.dice = dice;
        this.queries = queries;
    }

    /** A type that the scope has a term of, most of the time. */
    Type likelyType(Scope scope) {
        return scope.terms().isEmpty() || dice.percent(20)
                ? Type.any(dice)
                : dice.pick(scope.terms()).type();
    }

    Sql of(Type type, Scope scope, int depth) {
        if (depth <= 0 || dice.percent(type == Type.BOOLEAN ? 5 : 35)) {
            return leaf(type, scope);
        }
        Sql expression;
        if (type == Type.ARRAY && dice.percent(20) && queries.mayNest()) {
            expression = Sql.of(
                    "ARRAY(SELECT c0::int FROM (", queries.nested(List.of(Type.INTEGER), scope), ") s ORDER BY 1)");
        } else if (dice.percent(type == Type.BOOLEAN ? 22 : 8) && queries.mayNest()) {
            expression = type == Type.BOOLEAN ? subqueryTest(scope) : queries.scalar(type, scope);
        } else if (type == Type.BOOLEAN && dice.percent(45)) {
            expression = comparison(scope, depth);
        } else {
            expression = call(type, scope, depth);
        }
        return expression.or(List.of(Sql.of(type.plainLiteral()), leaf(type, scope)));
    }

    Sql call(Type type, Scope scope, int depth) {
        return Templates.fill(dice, SCALARS.pick(dice, type), type, operand -> of(operand, scope, depth - 1), true);
    }

    Sql condition(Scope scope) {
        return dice.percent(35) && !scope.terms().isEmpty()
                ? new Restrictions(dice).on(scope.terms())
                : of(Type.BOOLEAN, scope, dice.between(1, 3));
    }

    /** A comparison of a term of each side, if they have a type in common. */
    Sql link(List<Term> left, List<Term> right) {
        for (int attempt = 0; attempt < 8 && !left.isEmpty(); attempt++) {
            Term term = dice.pick(left);
            boolean mixes = term.type().isNumber() && dice.percent(15);
            List<Term> partners = right.stream()
                    .filter(other -> other.type() == term.type()
                            || (mixes && other.type().isNumber()))
                    .toList();
            if (!partners.isEmpty()) {
                String operator = dice.percent(75)
                        ? " = "
                        : dice.pick(" < ", " <= ", " > ", " >= ", " <> ", " IS NOT DISTINCT FROM ");
                return Sql.of("(", term.sql(), operator, dice.pick(partners).sql(), ")")
                        .or(List.of(Sql.of("true")));
            }
        }
        return Sql.of("true");
    }

    /** How to order by something. */
    Sql directed(Sql key) {
        return Sql.of(key, dice.pick("", "", "", " DESC", " DESC", " NULLS FIRST", " DESC NULLS LAST"));
    }

    private Sql leaf(Type type, Scope scope) {
        List<Term> outer = Scope.ofType(scope.outer(), type);
        List<Term> terms = !outer.isEmpty() && dice.percent(20) ? outer : Scope.ofType(scope.terms(), type);
        if (!terms.isEmpty() && dice.percent(80)) {
            return dice.pick(terms).sql();
        }
        return dice.percent(5) ? Sql.of(type.nullLiteral()) : type.literal(dice);
    }

    private Sql comparison(Scope scope, int depth) {
        Type type = likelyType(scope);
        Sql right = dice.percent(45) ? type.literal(dice) : of(type, scope, depth - 1);
        return Sql.of("(", of(type, scope, depth - 1), dice.pick(Restrictions.OPERATORS), right, ")");
    }

    private Sql subqueryTest(Scope scope) {
        Type type = likelyType(scope);
        if (dice.percent(35)) {
            return Sql.of("(", dice.pick("", "NOT "), "EXISTS (", queries.nested(List.of(type), scope), "))");
        }
        if (dice.percent(12)) {
            Type second = likelyType(scope);
            Sql row = Sql.of("(", of(type, scope, 1), ", ", of(second, scope, 0), ")");
            return Sql.of(
                    "(", row, dice.pick(" IN (", " NOT IN ("), queries.nested(List.of(type, second), scope), "))");
        }
        String test = dice.percent(60)
                ? dice.pick(" IN ", " NOT IN ")
                : dice.pick(Restrictions.OPERATORS) + dice.pick("ANY ", "ALL ");
        return Sql.of("(", of(type, scope, 1), test, "(", queries.nested(List.of(type), scope), "))");
    }
}
