package io.skein.planner.bind.bound;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.expr.Expr;
import io.skein.core.function.Volatility;
import io.skein.core.function.row.RowKernels;
import io.skein.core.type.Collation;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowType;
import io.skein.core.type.user.DomainType;
import io.skein.planner.calcite.algebra.Operands;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** The variables of one statement, with their collations and the names that EXPLAIN and error messages give them. */
public final class Variables {
    private final List<String> names = new ArrayList<>();
    private final BitSet ascii = new BitSet();

    public Expr.Column create(String name, SqlType type) {
        return create(name, type, type.collation());
    }

    public Expr.Column create(String name, SqlType type, Collation collation) {
        Expr.Column variable = new Expr.Column(names.size(), type);
        names.add(name);
        collate(variable, collation);
        return variable;
    }

    /** Gives a variable another collation in whatever is bound from now on. */
    public void collate(Expr.Column variable, Collation collation) {
        ascii.set(variable.index(), collation == Collation.ASCII && Collation.appliesTo(variable.type()));
    }

    /** A variable whose value is made from these, and so has their collation. */
    public Expr.Column derive(String name, SqlType type, List<? extends Expr> sources) {
        return create(name, type, collationOf(type, sources));
    }

    /** A variable for each column of these rows, which has the collation of its values. */
    public List<Expr.Column> derive(List<String> columnNames, List<SqlType> types, List<List<Expr>> rows) {
        return IntStream.range(0, types.size())
                .mapToObj(column -> derive(
                        columnNames.get(column),
                        types.get(column),
                        rows.stream().map(row -> row.get(column)).toList()))
                .toList();
    }

    /** The collation of what is made from these values. As in PostgreSQL, any other prevails over the default. */
    public Collation collationOf(List<? extends Expr> values) {
        return collationOf(BuiltinTypes.TEXT, values);
    }

    /** As {@link #collationOf(List)}, for a result of this type. The type decides if none of the values is a string. */
    public Collation collationOf(SqlType type, List<? extends Expr> values) {
        Collation collation = type.collation();
        for (Expr value : values) {
            if (Collation.appliesTo(value.type())) {
                collation = collationOf(value);
                if (collation == Collation.ASCII) {
                    break;
                }
            }
        }
        return collation;
    }

    /** The collation of each of these. */
    public List<Collation> collationsOf(List<? extends Expr> values) {
        return Lists.map(values, value -> collationOf(List.of(value)));
    }

    private Collation collationOf(Expr string) {
        if (string instanceof Expr.Column variable) {
            return ascii.get(variable.index()) ? Collation.ASCII : Collation.UNICODE;
        }
        Subquery subquery = Subquery.of(string);
        if (subquery != null) {
            return collationOf(string.type(), subquery.query().columns());
        }
        int field = string instanceof Expr.Call call ? RowKernels.selectedField(call.function()) : -1;
        if (field >= 0) {
            return Objects.requireNonNull(RowType.of(string.operands().get(0).type()))
                    .collationOf(field);
        }
        // A domain imposes its collation on whatever is cast to it, unless that is the default.
        return string.type() instanceof DomainType domain && domain.collation() == Collation.ASCII
                ? Collation.ASCII
                : collationOf(string.type(), string.operands());
    }

    public List<Expr.Column> create(List<String> columnNames, List<SqlType> types) {
        return IntStream.range(0, types.size())
                .mapToObj(column -> create(columnNames.get(column), types.get(column)))
                .toList();
    }

    /** A variable for each column of a table. */
    public List<Expr.Column> create(TableDefinition table) {
        return Lists.map(table.columns(), column -> create(column.shownName(), column.type(), column.collation()));
    }

    public int count() {
        return names.size();
    }

    public List<String> names() {
        return List.copyOf(names);
    }

    public String nameOf(Expr.Column variable) {
        return names.get(variable.index());
    }

    public List<String> namesOf(List<Expr.Column> variables) {
        return variables.stream().map(this::nameOf).toList();
    }

    public static List<SqlType> typesOf(List<? extends Expr> expressions) {
        return expressions.stream().map(Expr::type).toList();
    }

    /** The variables in these expressions, in the order of their first use. */
    public static Set<Expr.Column> readBy(Collection<? extends Expr> expressions) {
        Set<Expr.Column> read = new LinkedHashSet<>();
        expressions.forEach(expression -> collect(expression, read));
        return read;
    }

    private static void collect(Expr expression, Set<Expr.Column> read) {
        if (expression instanceof Expr.Column variable) {
            read.add(variable);
        }
        expression.operands().forEach(operand -> collect(operand, read));
    }

    /** The expression as a plan holds it, over a row of these variables. */
    public static Expr byPosition(Expr expression, List<Expr.Column> row) {
        return Operands.substitute(expression, variable -> new Expr.Column(row.indexOf(variable), variable.type()));
    }

    /** The reverse: an expression by position, over the values of a row. */
    public static Expr over(Expr byPosition, List<? extends Expr> row) {
        return Operands.substitute(byPosition, column -> row.get(column.index()));
    }

    public static boolean isVolatile(Expr expression) {
        return expression.volatility().compareTo(Volatility.VOLATILE) >= 0;
    }

    public static boolean mayFail(Expr expression) {
        return (expression instanceof Expr.Call call && !call.function().total())
                || expression.operands().stream().anyMatch(Variables::mayFail);
    }
}
