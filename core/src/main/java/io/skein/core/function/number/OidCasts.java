package io.skein.core.function.number;

import static io.skein.core.function.family.Conversion.Context.ASSIGNMENT;
import static io.skein.core.function.family.Conversion.Context.IMPLICIT;
import static io.skein.core.type.builtin.BuiltinTypes.BIGINT;
import static io.skein.core.type.builtin.BuiltinTypes.INTEGER;
import static io.skein.core.type.builtin.BuiltinTypes.SMALLINT;
import static io.skein.core.type.builtin.OidType.OID;

import io.skein.core.error.SqlState;
import io.skein.core.function.aggregate.Extreme;
import io.skein.core.function.family.Conversion;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import io.skein.core.type.builtin.OidType;

/** The casts of {@code oid}, and its extremes. It has no arithmetic. */
public final class OidCasts {
    private OidCasts() {}

    public static void define(Family family) {
        Conversion sameBits = Conversion.ofRows(IMPLICIT, row -> row.setLong(row.getLong(0) & OidType.MAX_VALUE))
                .neverFailing();
        family.cast(SMALLINT, OID, sameBits);
        family.cast(INTEGER, OID, sameBits);
        family.cast(BIGINT, OID, Conversion.ofRows(IMPLICIT, OidCasts::fromBigint));
        family.cast(
                OID,
                INTEGER,
                Conversion.ofRows(ASSIGNMENT, row -> row.setLong(row.integer(0)))
                        .neverFailing());
        family.cast(OID, BIGINT, Conversion.relabel(ASSIGNMENT));
        family.addAll(Extreme.functionsOf(OID));
    }

    private static void fromBigint(Row row) {
        if (row.getLong(0) < 0 || row.getLong(0) > OidType.MAX_VALUE) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("OID out of range");
        }
        row.setLong(row.getLong(0));
    }
}
