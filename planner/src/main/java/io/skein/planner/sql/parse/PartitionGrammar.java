package io.skein.planner.sql.parse;

import io.skein.core.catalog.PartitionKey;
import io.skein.core.error.SqlState;
import io.skein.planner.sql.syntax.Definition;
import io.skein.planner.sql.syntax.Expression;
import io.skein.planner.sql.syntax.Identifier;
import io.skein.planner.sql.syntax.Partitioning;
import io.skein.planner.sql.syntax.TableConstraint;
import io.skein.planner.sql.syntax.WrittenName;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** PARTITION BY, PARTITION OF, and the bounds of partitions. */
final class PartitionGrammar {
    private PartitionGrammar() {}

    /** {@code PARTITION BY}, if it comes next. */
    static Partitioning.@Nullable Key key(Tokens in) {
        if (!in.accept("partition", "by")) {
            return null;
        }
        PartitionKey.Strategy strategy = in.acceptOneOf(PartitionKey.Strategy.values());
        if (strategy == null) {
            Identifier name = in.identifier();
            throw SqlState.INVALID_PARAMETER_VALUE
                    .error("unrecognized partitioning strategy \"%s\"", name.name())
                    .at(name.position());
        }
        return new Partitioning.Key(strategy, in.parenthesizedList(IndexGrammar::plainKey));
    }

    /** What follows {@code PARTITION OF}. */
    static Definition partition(Tokens in, WrittenName name, boolean ifNotExists) {
        WrittenName parent = in.qualifiedName();
        List<Partitioning.ColumnOptions> columns = new ArrayList<>();
        List<TableConstraint> constraints = new ArrayList<>();
        if (in.accept("(")) {
            do {
                if (TableElementGrammar.atConstraint(in)) {
                    constraints.add(TableElementGrammar.constraint(in));
                } else {
                    columns.add(ColumnGrammar.options(in));
                }
            } while (in.accept(","));
            in.expect(")");
        }
        return new Definition.CreatePartition(
                name,
                ifNotExists,
                parent,
                List.copyOf(columns),
                List.copyOf(constraints),
                bound(in),
                key(in),
                OptionGrammar.storageOptions(in));
    }

    static Partitioning.Bound bound(Tokens in) {
        if (in.accept("default")) {
            return new Partitioning.Default();
        }
        in.expect("for", "values");
        if (in.accept("with")) {
            return hash(in);
        }
        if (in.accept("in")) {
            return new Partitioning.Values(in.parenthesizedList(ExpressionGrammar::expression));
        }
        in.expect("from");
        List<Expression> from = in.parenthesizedList(ExpressionGrammar::expression);
        in.expect("to");
        return new Partitioning.Range(from, in.parenthesizedList(ExpressionGrammar::expression));
    }

    private static Partitioning.Bound hash(Tokens in) {
        in.expect("(");
        boolean modulusFirst = in.at("modulus");
        in.expect(modulusFirst ? "modulus" : "remainder");
        int first = in.integer();
        in.expect(",", modulusFirst ? "remainder" : "modulus");
        int second = in.integer();
        in.expect(")");
        return new Partitioning.Hash(modulusFirst ? first : second, modulusFirst ? second : first);
    }
}
