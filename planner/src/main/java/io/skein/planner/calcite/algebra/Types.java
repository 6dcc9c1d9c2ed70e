package io.skein.planner.calcite.algebra;

import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.user.DomainType;
import java.util.List;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rel.type.RelDataTypeSystem;
import org.apache.calcite.sql.type.SqlTypeFactoryImpl;
import org.apache.calcite.sql.type.SqlTypeMappingRule;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Maps SQL types to Calcite's and back, losing only domains, which the binder has dealt with. Booleans and integers, which Calcite's builders introduce by
 * themselves, are its own types; all others are opaque to it.
 */
public final class Types extends SqlTypeFactoryImpl {
    public static final Types FACTORY = new Types();

    private Types() {
        super(RelDataTypeSystem.DEFAULT);
    }

    public static RelDataType of(SqlType type, boolean nullable) {
        RelDataType mapped = switch (type.kind()) {
            case BOOLEAN -> FACTORY.createSqlType(SqlTypeName.BOOLEAN);
            case SMALLINT -> FACTORY.createSqlType(SqlTypeName.SMALLINT);
            case INTEGER -> FACTORY.createSqlType(SqlTypeName.INTEGER);
            case BIGINT -> FACTORY.createSqlType(SqlTypeName.BIGINT);
            default -> new ColumnType(DomainType.strip(type), nullable);
        };
        return FACTORY.createTypeWithNullability(mapped, nullable);
    }

    public static SqlType sqlType(RelDataType type) {
        if (type instanceof ColumnType column) {
            return column.type();
        }
        return switch (type.getSqlTypeName()) {
            case BOOLEAN, NULL -> BuiltinTypes.BOOLEAN;
            case SMALLINT -> BuiltinTypes.SMALLINT;
            case INTEGER -> BuiltinTypes.INTEGER;
            case BIGINT -> BuiltinTypes.BIGINT;
            default -> throw new IllegalArgumentException("not a type of ours: " + type);
        };
    }

    /** The types of a row's columns. */
    public static List<SqlType> sqlTypes(RelDataType row) {
        return row.getFieldList().stream()
                .map(field -> sqlType(field.getType()))
                .toList();
    }

    /** A row of nullable columns. Names that repeat get a suffix. */
    public static RelDataType row(List<String> names, List<SqlType> types) {
        RelDataTypeFactory.Builder row = FACTORY.builder();
        for (int column = 0; column < types.size(); column++) {
            row.add(names.get(column), of(types.get(column), true));
        }
        return row.uniquify().build();
    }

    @Override
    public RelDataType createTypeWithNullability(RelDataType type, boolean nullable) {
        return type instanceof ColumnType column
                ? canonize(new ColumnType(column.type(), nullable))
                : super.createTypeWithNullability(type, nullable);
    }

    /** Opaque types meet only where the binder has let them: they differ in modifiers, or as text and varchar do. */
    @Override
    public @Nullable RelDataType leastRestrictive(List<RelDataType> types, SqlTypeMappingRule mappingRule) {
        if (types.stream().noneMatch(ColumnType.class::isInstance)) {
            return super.leastRestrictive(types, mappingRule);
        }
        SqlType common = types.stream()
                .filter(ColumnType.class::isInstance)
                .map(Types::sqlType)
                .reduce(Types::wider)
                .orElseThrow();
        return of(common, types.stream().anyMatch(RelDataType::isNullable));
    }

    private static SqlType wider(SqlType left, SqlType right) {
        if (left.isSameTypeAs(right)) {
            return left.equals(right) ? left : left.withoutModifiers();
        }
        return left.kind().isText() ? BuiltinTypes.TEXT : BuiltinTypes.DOUBLE;
    }
}
