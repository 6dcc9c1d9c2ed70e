package io.skein.planner.sql.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value expression. Parentheses leave no node. */
public sealed interface Expression {
    int position();

    /**
     * A constant. Numbers arrive in plain decimal notation without underscores, with a leading minus folded in;
     * booleans as {@code true} or {@code false}; strings with their escapes resolved.
     */
    record Literal(Kind kind, String text, int position) implements Expression {
        public enum Kind {
            NULL,
            BOOLEAN,
            /** Digits alone, of any length. */
            INTEGER,
            /** A number with a point or an exponent. */
            DECIMAL,
            STRING
        }
    }

    /** {@code $1}, or the n-th {@code ?} of its statement. The number counts from 1. */
    record Parameter(int number, int position) implements Expression {}

    /** {@code column}, {@code table.column} or {@code schema.table.column}. */
    record ColumnReference(List<String> names, int position) implements Expression {}

    /**
     * {@code *}, {@code table.*} or {@code schema.table.*}.
     *
     * @param row of {@code (row).*}, which has no qualifier
     */
    record Star(List<String> qualifier, @Nullable Expression row, int position) implements Expression {
        public Star(List<String> qualifier, int position) {
            this(qualifier, null, position);
        }
    }

    /** {@code (operand).field}. */
    record FieldSelection(Expression operand, String field, int position) implements Expression {}

    /** The word {@code DEFAULT}, which has a meaning only in INSERT's VALUES and UPDATE's SET. */
    record Default(int position) implements Expression {}

    /**
     * An infix operator, or a prefix one when {@code left} is null. {@code !=} arrives as {@code <>}; LIKE, NOT LIKE,
     * ILIKE and NOT ILIKE as {@code ~~ !~~ ~~* !~~*}, with {@code like_escape(pattern, escape)} for ESCAPE; SIMILAR TO
     * and its negation as {@code ~} and {@code !~} on {@code similar_to_escape(pattern [, escape])}. Both operands may
     * be {@link Row}s, and the right one a {@link Subquery} of several columns.
     */
    record Operator(String symbol, @Nullable Expression left, Expression right, int position) implements Expression {}

    /** Two or more operands. */
    record And(List<Expression> operands, int position) implements Expression {}

    /** Two or more operands. */
    record Or(List<Expression> operands, int position) implements Expression {}

    record Not(Expression operand, int position) implements Expression {}

    /** {@code IS [NOT] NULL | TRUE | FALSE | UNKNOWN}, and {@code ISNULL} and {@code NOTNULL}. */
    record Is(Expression operand, Truth test, boolean negated, int position) implements Expression {
        public enum Truth {
            NULL,
            TRUE,
            FALSE,
            UNKNOWN
        }
    }

    /** {@code IS [NOT] DISTINCT FROM}. */
    record IsDistinct(Expression left, Expression right, boolean negated, int position) implements Expression {}

    record Between(
            Expression operand, Expression low, Expression high, boolean symmetric, boolean negated, int position)
            implements Expression {}

    record InList(Expression operand, List<Expression> items, boolean negated, int position) implements Expression {}

    /** {@code operand symbol ANY | ALL (array)}. */
    record QuantifiedArray(Expression operand, String symbol, Quantifier quantifier, Expression array, int position)
            implements Expression {}

    /** {@code operand symbol ANY | ALL (query)}. {@code IN (query)} is {@code = ANY}, and NOT IN its {@link Not}. */
    record QuantifiedQuery(Expression operand, String symbol, Quantifier quantifier, Query query, int position)
            implements Expression {}

    enum Quantifier {
        ANY,
        ALL
    }

    /** A query in parentheses that gives at most one row. */
    record Subquery(Query query, int position) implements Expression {}

    record Exists(Query query, int position) implements Expression {}

    /** {@code ARRAY(query)}. */
    record ArrayQuery(Query query, int position) implements Expression {}

    /** {@code ARRAY[a, b]}; an inner {@code [c, d]} is another of these. */
    record Array(List<Expression> elements, int position) implements Expression {}

    /** {@code ROW(a, b)} or {@code (a, b)}. */
    record Row(List<Expression> fields, int position) implements Expression {}

    /** {@code operand[i][j]}, with all the brackets that follow each other directly. */
    record Subscript(Expression operand, List<Index> indexes, int position) implements Expression {}

    /** What stands in one pair of brackets: {@code [lower:upper]} for a slice, or else {@code [upper]}. */
    record Index(
            boolean slice,
            @Nullable Expression lower,
            @Nullable Expression upper) {}

    /** {@code CAST(x AS t)}, {@code x::t}, and the typed literal {@code t 'text'}. */
    record Cast(Expression operand, TypeName type, int position) implements Expression {}

    record Collate(Expression operand, String collation, int position) implements Expression {}

    /** A searched CASE, or a simple one when it has an operand. */
    record Case(
            @Nullable Expression operand,
            List<When> branches,
            @Nullable Expression otherwise,
            int position) implements Expression {}

    record When(Expression condition, Expression result) {}

    /**
     * A call of a scalar, aggregate or window function. Its name is also the name of its column. {@code coalesce},
     * {@code nullif}, {@code greatest}, {@code least} and {@code grouping} are calls, and so are these:
     *
     * <pre>
     * EXTRACT(year FROM x)               extract('year', x)
     * SUBSTRING(s FROM a FOR b)          substring(s, a, b); FOR alone starts at 1
     * SUBSTRING(s SIMILAR p ESCAPE e)    substring(s, p, e)
     * POSITION(a IN s)                   position(s, a)
     * OVERLAY(s PLACING t FROM a FOR b)  overlay(s, t, a, b)
     * TRIM(BOTH c FROM s)                btrim(s, c); likewise ltrim and rtrim
     * x AT TIME ZONE z                   timezone(z, x)
     * (a, b) OVERLAPS (c, d)             overlaps(a, b, c, d)
     * CURRENT_TIMESTAMP[(p)]             current_timestamp([p]); likewise current_date, current_time, localtime,
     *                                    localtimestamp, current_user, current_role, session_user, user,
     *                                    current_schema and current_catalog
     * </pre>
     *
     * <p>A named argument {@code days => 3} is a {@link NamedArgument}.
     */
    record Call(
            WrittenName name,
            List<Expression> arguments,
            Aggregation aggregation,
            @Nullable Window over,
            int position) implements Expression {

        public static Call of(String name, List<Expression> arguments, int position) {
            return new Call(new WrittenName(null, name, position), arguments, Aggregation.NONE, null, position);
        }
    }

    /**
     * The parts of a call that only an aggregate may have.
     *
     * @param star {@code count(*)}, whose argument list is empty
     * @param withinGroup whether {@code orderBy} was written as {@code WITHIN GROUP (ORDER BY …)}
     */
    record Aggregation(
            boolean star,
            boolean distinct,
            List<OrderByItem> orderBy,
            boolean withinGroup,
            @Nullable Expression filter) {
        public static final Aggregation NONE = new Aggregation(false, false, List.of(), false, null);
    }

    /** {@code VARIADIC array}, only as the last argument of a {@link Call}. */
    record Variadic(Expression array, int position) implements Expression {}

    /** {@code name => value}, only as an argument of a {@link Call}. */
    record NamedArgument(String name, Expression value, int position) implements Expression {}
}
