package io.skein.planner.shape;

import io.skein.core.error.SqlError;
import io.skein.core.expr.Expr;
import io.skein.core.function.Environment;
import io.skein.planner.bind.bound.BoundStatement;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.logical.rewrite.Simplifier;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A bound query that is equal to every other which differs from it only in the constants that it tests for. */
public final class QueryShape {
    private final Relational root;
    private final List<String> columnNames;
    private final List<String> variableNames;
    private final int parts;

    /** A query as its shape, and the constants that make it the query again. */
    public record Split(QueryShape shape, List<Expr.Constant> constants) {}

    private QueryShape(BoundStatement statement, Relational root, int parts) {
        this.root = root;
        this.columnNames = statement.columnNames();
        this.variableNames = statement.variables().names();
        this.parts = parts;
    }

    /** Null for a statement with parameters, for one that has nothing to lift, and for one that is not to be shared. */
    public static @Nullable Split split(BoundStatement statement, Environment environment) {
        if (!statement.parameterTypes().isEmpty() || statement.footprint().deep()) {
            return null;
        }
        ConstantLifter lifter = new ConstantLifter(new Simplifier(environment), number -> true);
        try {
            Relational root = lifter.lift(statement.root());
            return root == null || lifter.constants().isEmpty()
                    ? null
                    : new Split(new QueryShape(statement, root, lifter.parts()), List.copyOf(lifter.constants()));
        } catch (SqlError leftToThePlanner) {
            // Only it knows whether anything reads the constant that fails.
            environment.checkCancelled();
            return null;
        }
    }

    /** For a statement that has a shape: the same, with a parameter for each constant, of which it reads the chosen. */
    public static BoundStatement generalize(BoundStatement statement, BitSet chosen, Environment environment) {
        ConstantLifter lifter = new ConstantLifter(new Simplifier(environment), chosen::get);
        return new BoundStatement(
                Objects.requireNonNull(lifter.lift(statement.root())),
                statement.variables(),
                statement.returnsRows(),
                statement.columnNames(),
                Variables.typesOf(lifter.constants()),
                List.of(),
                statement.tables(),
                statement.footprint());
    }

    /** About how many characters a text of this shape would have, with its views written out. */
    public int weight() {
        return 8 * parts;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof QueryShape shape
                && variableNames.equals(shape.variableNames)
                && columnNames.equals(shape.columnNames)
                && root.equals(shape.root);
    }

    /** Not of the tree, which holds whole definitions of tables. */
    @Override
    public int hashCode() {
        return Objects.hash(columnNames, variableNames, parts);
    }
}
