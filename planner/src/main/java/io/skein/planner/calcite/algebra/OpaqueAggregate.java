package io.skein.planner.calcite.algebra;

import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.ReturnTypes;
import org.apache.calcite.util.Optionality;
import org.jspecify.annotations.Nullable;

/** A function over many rows that Calcite may move and share, but not look into. Its definition is its identity. */
abstract class OpaqueAggregate<D> extends SqlAggFunction {
    private final D definition;

    OpaqueAggregate(String name, D definition, RelDataType type, boolean requiresOver) {
        super(
                name,
                null,
                SqlKind.OTHER_FUNCTION,
                ReturnTypes.explicit(type),
                null,
                null,
                SqlFunctionCategory.USER_DEFINED_FUNCTION,
                false,
                requiresOver,
                requiresOver ? Optionality.FORBIDDEN : Optionality.OPTIONAL);
        this.definition = definition;
    }

    public final D definition() {
        return definition;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof OpaqueAggregate<?> operator && definition.equals(operator.definition);
    }

    @Override
    public final int hashCode() {
        return getName().hashCode();
    }
}
