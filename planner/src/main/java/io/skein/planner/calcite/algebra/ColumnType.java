package io.skein.planner.calcite.algebra;

import io.skein.core.type.SqlType;
import org.apache.calcite.sql.type.AbstractSqlType;
import org.apache.calcite.sql.type.SqlTypeName;

/** A type of which Calcite knows only whether it allows NULL. */
final class ColumnType extends AbstractSqlType {
    private final SqlType type;

    ColumnType(SqlType type, boolean nullable) {
        super(SqlTypeName.OTHER, nullable, null);
        this.type = type;
        computeDigest();
    }

    SqlType type() {
        return type;
    }

    @Override
    protected void generateTypeString(StringBuilder text, boolean withDetail) {
        // Calcite interns types by this text, across all databases of the JVM.
        text.append(type.fingerprint());
    }
}
