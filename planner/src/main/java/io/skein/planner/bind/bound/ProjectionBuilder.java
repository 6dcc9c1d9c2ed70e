package io.skein.planner.bind.bound;

import io.skein.core.expr.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the expressions that an operation needs as columns of its input, each once. */
public final class ProjectionBuilder {
    private final Variables variables;
    private final Relational input;
    private final Set<Expr.Column> available;
    private final Map<Expr, Expr.Column> added = new HashMap<>();
    private final IdentityHashMap<Expr, Expr.Column> addedVolatile = new IdentityHashMap<>();
    private final List<Expr> expressions = new ArrayList<>();
    private final List<Expr.Column> columns = new ArrayList<>();

    /** Starts with no columns. */
    public ProjectionBuilder(Variables variables, Relational input) {
        this.variables = variables;
        this.input = input;
        this.available = new HashSet<>(input.columns());
    }

    /** Starts with the input's columns. */
    public static ProjectionBuilder extending(Variables variables, Relational input) {
        ProjectionBuilder projection = new ProjectionBuilder(variables, input);
        input.columns().forEach(projection::add);
        return projection;
    }

    /** The variable that holds the expression: a variable of the input is its own. */
    public Expr.Column add(Expr expression) {
        return add(expression, "?column?");
    }

    public Expr.Column add(Expr expression, String name) {
        Expr.Column known = addedLike(expression).get(expression);
        if (known != null) {
            return known;
        }
        return expression instanceof Expr.Column variable && available.contains(variable)
                ? define(variable, variable)
                : addAnew(expression, name);
    }

    /** A column of its own, even for an expression that has one already. */
    public Expr.Column addAnew(Expr expression, String name) {
        return define(variables.derive(name, expression.type(), List.of(expression)), expression);
    }

    /** Gives a value to a variable that exists already. */
    public Expr.Column define(Expr.Column variable, Expr expression) {
        addedLike(expression).putIfAbsent(expression, variable);
        expressions.add(expression);
        if (!variable.equals(expression)) {
            added.put(variable, variable);
        }
        columns.add(variable);
        return variable;
    }

    /** Volatile expressions that are written alike have values of their own. */
    private Map<Expr, Expr.Column> addedLike(Expr expression) {
        return Variables.isVolatile(expression) ? addedVolatile : added;
    }

    /** The expression with a column in place of each subquery. */
    public Expr addSubqueriesOf(Expr expression) {
        return Subquery.replace(expression, this::add);
    }

    public int positionOf(Expr expression) {
        return columns.indexOf(add(expression));
    }

    public List<Expr.Column> columns() {
        return List.copyOf(columns);
    }

    public Relational build() {
        return columns.equals(input.columns()) && expressions.equals(columns)
                ? input
                : new Relational.Project(input, List.copyOf(expressions), columns());
    }

    /** As {@link #build}, but leaves out some columns. */
    public Relational buildWithout(Set<Expr.Column> omitted) {
        ProjectionBuilder rest = new ProjectionBuilder(variables, input);
        for (int i = 0; i < columns.size(); i++) {
            if (!omitted.contains(columns.get(i))) {
                rest.define(columns.get(i), expressions.get(i));
            }
        }
        return rest.build();
    }
}
