package io.skein.planner.bind;

import io.skein.core.expr.Expr;
import io.skein.core.type.SqlType;
import io.skein.planner.bind.bound.ProjectionBuilder;
import io.skein.planner.bind.bound.Relational;
import io.skein.planner.bind.bound.Variables;
import io.skein.planner.bind.typing.Coercions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A query whose result columns are yet to be projected, so that its consumer can still give literals their types.
 *
 * @param fields over the input's variables
 * @param order of the rows, if the query has one
 */
record BoundQuery(Relational input, List<Field> fields, List<Ordering> order) {
    BoundQuery(Relational input, List<Field> fields) {
        this(input, fields, List.of());
    }

    static BoundQuery of(Relational relation, List<String> names) {
        return new BoundQuery(relation, Field.of(names, relation.columns()));
    }

    List<String> names() {
        return Field.names(fields);
    }

    List<SqlType> types() {
        return Variables.typesOf(Field.values(fields));
    }

    BoundQuery over(Relational newInput) {
        return new BoundQuery(newInput, fields, order);
    }

    BoundQuery withKnownTypes(Coercions coercions) {
        List<Expr> known = Field.values(fields).stream().map(coercions::known).toList();
        return new BoundQuery(input, Field.of(names(), known), order);
    }

    /** Exactly the result's columns, each under a variable of its own. */
    Relational project(Variables variables) {
        ProjectionBuilder projection = new ProjectionBuilder(variables, input);
        Set<Expr> seen = new HashSet<>();
        for (Field field : fields) {
            if (seen.add(field.value())) {
                projection.add(field.value(), field.name());
            } else {
                projection.addAnew(field.value(), field.name());
            }
        }
        return projection.build();
    }
}
