package io.skein.planner.sql.parse;

import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Expression.Call;
import io.skein.planner.sql.syntax.Expression.Literal;
import io.skein.planner.sql.syntax.Expression.Operator;
import io.skein.planner.sql.syntax.Expression.Quantifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Operators, by precedence climbing. Their operands are {@link OperandGrammar}'s. */
final class ExpressionGrammar {
    private static final Set<String> PREDICATES = Set.of("between", "in", "like", "ilike", "similar");
    private static final Set<String> QUANTIFIERS = Set.of("any", "some", "all");
    private static final Set<String> AFTER_SELECT_ITEM =
            Keywords.words(", ; ) from where group having window order limit offset fetch for union intersect except");

    /** From the loosest to the tightest. */
    private enum Precedence {
        NONE,
        OR,
        AND,
        NOT,
        IS,
        COMPARISON,
        PREDICATE,
        OTHER_OPERATOR,
        ADDITION,
        MULTIPLICATION,
        EXPONENT,
        TIME_ZONE,
        COLLATE,
        SIGN;

        boolean bindsTighterThan(Precedence other) {
            return compareTo(other) > 0;
        }
    }

    private ExpressionGrammar() {}

    static Expression expression(Tokens in) {
        return above(in, Precedence.NONE);
    }

    /** An expression of a select list, which may be followed by a label such as {@code like} without AS. */
    static Expression beforeLabel(Tokens in) {
        return above(in, Precedence.NONE, true);
    }

    /** An expression that leaves a following AND, IN or NOT to the rule around it, as in BETWEEN and POSITION. */
    static Expression arithmetic(Tokens in) {
        return above(in, Precedence.PREDICATE);
    }

    /** A column's default, which may be a comparison but stops before the column's next constraint. */
    static Expression defaultValue(Tokens in) {
        return above(in, Precedence.NOT);
    }

    /** The expression that follows the keyword, if that comes next. */
    static @Nullable Expression after(Tokens in, String keyword) {
        return in.accept(keyword) ? expression(in) : null;
    }

    /** An expression whose operators all bind tighter than the given level. */
    private static Expression above(Tokens in, Precedence floor) {
        return above(in, floor, false);
    }

    private static Expression above(Tokens in, Precedence floor, boolean mayHaveLabel) {
        int level = in.descend();
        Expression left = prefixed(in);
        for (Precedence next = infixAhead(in); next.bindsTighterThan(floor); next = infixAhead(in)) {
            if (mayHaveLabel && atLastLabel(in)) {
                break;
            }
            left = infix(in, left, next);
            // A chain leans left, so each link deepens the tree without deepening this parser's stack.
            in.descend();
        }
        in.ascendTo(level);
        return left;
    }

    /** A keyword with no operand after it is no operator. */
    private static boolean atLastLabel(Tokens in) {
        Token after = in.peek(1);
        return Keywords.isBareLabel(in.peek()) && (after.kind() == Token.Kind.END || after.isAnyOf(AFTER_SELECT_ITEM));
    }

    private static Expression prefixed(Tokens in) {
        int position = in.position();
        if (in.accept("not")) {
            return new Expression.Not(above(in, Precedence.NOT), position);
        }
        if (in.accept("-")) {
            return negate(above(in, Precedence.SIGN), position);
        }
        if (in.accept("+")) {
            return new Operator("+", null, above(in, Precedence.SIGN), position);
        }
        if (in.at(Token.Kind.OPERATOR) && infixAhead(in) == Precedence.OTHER_OPERATOR) {
            return new Operator(in.next().text(), null, above(in, Precedence.OTHER_OPERATOR), position);
        }
        return OperandGrammar.operand(in);
    }

    /** Folding the sign into a number makes -2147483648 an integer, though its digits alone are a bigint. */
    private static Expression negate(Expression operand, int position) {
        if (operand instanceof Literal number
                && (number.kind() == Literal.Kind.INTEGER || number.kind() == Literal.Kind.DECIMAL)) {
            String digits = number.text();
            return new Literal(number.kind(), digits.startsWith("-") ? digits.substring(1) : "-" + digits, position);
        }
        return new Operator("-", null, operand, position);
    }

    private static Precedence infixAhead(Tokens in) {
        return switch (in.peek().syntax()) {
            case "or" -> Precedence.OR;
            case "and" -> Precedence.AND;
            case "is", "isnull", "notnull" -> Precedence.IS;
            case "<", ">", "=", "<=", ">=", "<>" -> Precedence.COMPARISON;
            case "between", "in", "like", "ilike" -> Precedence.PREDICATE;
            case "similar" -> in.peek(1).is("to") ? Precedence.PREDICATE : Precedence.NONE;
            case "not" -> in.peek(1).isAnyOf(PREDICATES) ? Precedence.PREDICATE : Precedence.NONE;
            case "+", "-" -> Precedence.ADDITION;
            case "*", "/", "%" -> Precedence.MULTIPLICATION;
            case "^" -> Precedence.EXPONENT;
            case "at" -> in.peek(1).is("time") || in.peek(1).is("local") ? Precedence.TIME_ZONE : Precedence.NONE;
            case "collate" -> Precedence.COLLATE;
            case "operator" -> in.peek(1).is("(") ? Precedence.OTHER_OPERATOR : Precedence.NONE;
            default -> in.at(Token.Kind.OPERATOR) ? Precedence.OTHER_OPERATOR : Precedence.NONE;
        };
    }

    private static Expression infix(Tokens in, Expression left, Precedence precedence) {
        int position = in.position();
        return switch (precedence) {
            case OR -> new Expression.Or(operands(in, left, "or", precedence), position);
            case AND -> new Expression.And(operands(in, left, "and", precedence), position);
            case IS -> test(in, left);
            case PREDICATE -> predicate(in, left);
            case TIME_ZONE -> atTimeZone(in, left);
            case COLLATE -> new Expression.Collate(left, collation(in), position);
            default -> binary(in, left, precedence);
        };
    }

    private static List<Expression> operands(Tokens in, Expression first, String keyword, Precedence precedence) {
        List<Expression> operands = new ArrayList<>();
        operands.add(first);
        while (in.accept(keyword)) {
            operands.add(above(in, precedence));
        }
        return List.copyOf(operands);
    }

    private static Expression binary(Tokens in, Expression left, Precedence precedence) {
        int position = in.position();
        String symbol = in.accept("operator")
                ? in.parenthesized(ExpressionGrammar::qualifiedOperator)
                : in.next().text();
        if (atQuantifier(in)) {
            return quantified(in, left, symbol, position);
        }
        Expression right = precedence == Precedence.COMPARISON ? unchained(in, precedence) : above(in, precedence);
        return new Operator(symbol, left, right, position);
    }

    private static String qualifiedOperator(Tokens in) {
        in.accept("pg_catalog", ".");
        return in.expect(Token.Kind.OPERATOR);
    }

    /** The right operand of an operator that does not associate: {@code a < b < c} is an error. */
    private static Expression unchained(Tokens in, Precedence precedence) {
        Expression operand = above(in, precedence);
        if (infixAhead(in) == precedence) {
            throw in.syntaxError();
        }
        return operand;
    }

    private static boolean atQuantifier(Tokens in) {
        return in.peek().isAnyOf(QUANTIFIERS) && in.peek(1).is("(");
    }

    private static Expression quantified(Tokens in, Expression left, String symbol, int position) {
        Quantifier quantifier = in.next().is("all") ? Quantifier.ALL : Quantifier.ANY;
        return QueryGrammar.atParenthesizedQuery(in)
                ? new Expression.QuantifiedQuery(left, symbol, quantifier, QueryGrammar.subquery(in), position)
                : new Expression.QuantifiedArray(
                        left, symbol, quantifier, in.parenthesized(ExpressionGrammar::expression), position);
    }

    private static Expression test(Tokens in, Expression left) {
        Token keyword = in.next();
        int position = keyword.start();
        if (!keyword.is("is")) {
            return new Expression.Is(left, Expression.Is.Truth.NULL, keyword.is("notnull"), position);
        }
        boolean negated = in.accept("not");
        if (in.accept("distinct")) {
            in.expect("from");
            return new Expression.IsDistinct(left, unchained(in, Precedence.IS), negated, position);
        }
        in.refuse("IS JSON", "json");
        in.refuse("IS DOCUMENT", "document");
        if (in.at("normalized")
                || (in.peek().isAnyOf(CallGrammar.NORMAL_FORMS) && in.peek(1).is("normalized"))) {
            List<Expression> arguments =
                    in.at("normalized") ? List.of(left) : List.of(left, CallGrammar.normalForm(in));
            in.expect("normalized");
            Expression test = Call.of("is_normalized", arguments, position);
            return negated ? new Expression.Not(test, position) : test;
        }
        return new Expression.Is(left, in.expectOneOf(Expression.Is.Truth.values()), negated, position);
    }

    private static Expression predicate(Tokens in, Expression left) {
        int position = in.position();
        boolean negated = in.accept("not");
        String not = negated ? "!" : "";
        return switch (in.next().text()) {
            case "between" -> between(in, left, negated, position);
            case "in" -> membership(in, left, negated, position);
            case "like" -> like(in, left, not + "~~", position);
            case "ilike" -> like(in, left, not + "~~*", position);
            default -> similar(in, left, not + "~", position);
        };
    }

    private static Expression between(Tokens in, Expression left, boolean negated, int position) {
        boolean symmetric = !in.accept("asymmetric") && in.accept("symmetric");
        Expression low = above(in, Precedence.IS);
        in.expect("and");
        return new Expression.Between(left, low, unchained(in, Precedence.PREDICATE), symmetric, negated, position);
    }

    private static Expression membership(Tokens in, Expression left, boolean negated, int position) {
        if (!QueryGrammar.atParenthesizedQuery(in)) {
            return new Expression.InList(left, in.parenthesizedList(ExpressionGrammar::expression), negated, position);
        }
        Expression any = new Expression.QuantifiedQuery(left, "=", Quantifier.ANY, QueryGrammar.subquery(in), position);
        return negated ? new Expression.Not(any, position) : any;
    }

    private static Expression like(Tokens in, Expression left, String symbol, int position) {
        if (atQuantifier(in)) {
            return quantified(in, left, symbol, position);
        }
        List<Expression> pattern = patternAndEscape(in);
        Expression right = pattern.size() == 1 ? pattern.get(0) : Call.of("like_escape", pattern, position);
        return new Operator(symbol, left, right, position);
    }

    private static Expression similar(Tokens in, Expression left, String symbol, int position) {
        in.expect("to");
        return new Operator(symbol, left, Call.of("similar_to_escape", patternAndEscape(in), position), position);
    }

    private static List<Expression> patternAndEscape(Tokens in) {
        Expression pattern = unchained(in, Precedence.PREDICATE);
        return in.accept("escape") ? List.of(pattern, unchained(in, Precedence.PREDICATE)) : List.of(pattern);
    }

    private static Expression atTimeZone(Tokens in, Expression left) {
        int position = in.position();
        if (in.accept("at", "local")) {
            return Call.of("timezone", List.of(left), position);
        }
        in.expect("at", "time", "zone");
        return Call.of("timezone", List.of(above(in, Precedence.TIME_ZONE), left), position);
    }

    static String collation(Tokens in) {
        in.expect("collate");
        return in.qualifiedName().name();
    }
}
