package io.skein.planner.bind.typing;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowShapes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the type that the values of a CASE, a UNION, an array or the like share. */
public final class CommonTypes {
    private CommonTypes() {}

    /** The common type, with the modifiers that all have, if they do. Values that are all unknown are text. */
    public static SqlType of(List<SqlType> types, String construct) {
        SqlType common = BuiltinTypes.UNKNOWN;
        for (SqlType type : types) {
            SqlType wider = wider(common, type.withoutModifiers());
            if (wider == null) {
                if (RowShapes.isAnonymous(common) && RowShapes.isAnonymous(type)) {
                    throw differentShapes();
                }
                throw SqlState.DATATYPE_MISMATCH.error(
                        "%s types %s and %s cannot be matched", construct, common, type.withoutModifiers());
            }
            common = wider;
        }
        if (common.equals(BuiltinTypes.UNKNOWN)) {
            return BuiltinTypes.TEXT;
        }
        return types.stream().allMatch(types.get(0)::equals) ? types.get(0) : common;
    }

    /** The type without modifiers to which all convert implicitly, or null if there is none. */
    public static @Nullable SqlType find(List<SqlType> types) {
        SqlType common = BuiltinTypes.UNKNOWN;
        for (SqlType type : types) {
            common = wider(common, type.withoutModifiers());
            if (common == null) {
                return null;
            }
        }
        SqlType found = common.equals(BuiltinTypes.UNKNOWN) ? BuiltinTypes.TEXT : common;
        return types.stream().allMatch(type -> Coercions.isImplicit(type, found)) ? found : null;
    }

    static SqlError differentShapes() {
        return SqlError.unsupported("mixing anonymous rows whose fields differ in number, names or types");
    }

    private static @Nullable SqlType wider(SqlType current, SqlType next) {
        if (next.equals(BuiltinTypes.UNKNOWN) || next.equals(current)) {
            return current;
        }
        if (current.equals(BuiltinTypes.UNKNOWN)) {
            return next;
        }
        if (RowShapes.isAnonymous(current) && RowShapes.isAnonymous(next)) {
            return RowShapes.common(current, next);
        }
        if (current.category() != next.category()) {
            return null;
        }
        boolean widens =
                !current.isPreferred() && Coercions.isImplicit(current, next) && !Coercions.isImplicit(next, current);
        return widens ? next : current;
    }
}
