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
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.builtin.ObjectNameType;
import io.skein.core.type.builtin.OidType;
import io.skein.core.type.builtin.TidType;
import java.util.List;

/** The casts of {@code oid} and of the types that name one, and its extremes. It has no arithmetic. */
public final class OidCasts {
    private OidCasts() {}

    public static void define(Family family) {
        family.addAll(Extreme.functionsOf(TidType.TID));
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
        for (SqlType named : ObjectNameType.ALL) {
            Conversion lookUp = Conversion.ofRows(
                            IMPLICIT,
                            row -> row.result()
                                    .set(
                                            row.index(),
                                            row.form(named).parse(Long.toString(row.getLong(0) & OidType.MAX_VALUE))))
                    .stableIf(true);
            List.of(OID, SMALLINT, INTEGER, BIGINT).forEach(number -> family.cast(number, named, lookUp));
            family.cast(
                    named, OID, Conversion.ofRows(IMPLICIT, OidCasts::number).neverFailing());
            family.cast(
                    named,
                    BIGINT,
                    Conversion.ofRows(ASSIGNMENT, OidCasts::number).neverFailing());
            family.cast(named, INTEGER, Conversion.ofRows(ASSIGNMENT, OidCasts::number));
        }
        Conversion byName = Conversion.ofRows(
                        IMPLICIT,
                        row -> row.result()
                                .set(
                                        row.index(),
                                        row.form(ObjectNameType.REGCLASS).parse(row.text(0))))
                .stableIf(true);
        family.cast(BuiltinTypes.TEXT, ObjectNameType.REGCLASS, byName);
        family.cast(BuiltinTypes.VARCHAR, ObjectNameType.REGCLASS, byName);
    }

    private static void number(Row row) {
        row.setLong(ObjectNameType.oidOf(row.data(0), row.start(0)));
    }

    private static void fromBigint(Row row) {
        if (row.getLong(0) < 0 || row.getLong(0) > OidType.MAX_VALUE) {
            throw SqlState.NUMERIC_VALUE_OUT_OF_RANGE.error("OID out of range");
        }
        row.setLong(row.getLong(0));
    }
}
