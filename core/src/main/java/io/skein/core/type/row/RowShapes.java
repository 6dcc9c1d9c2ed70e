package io.skein.core.type.row;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.BuiltinTypes;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds one type for the rows of two. In PostgreSQL each anonymous row carries its own type, so rows of any shapes may
 * meet and are checked when they are used. Here one type must be found for both when they are bound.
 */
public final class RowShapes {
    private RowShapes() {}

    /** The type in which two rows are compared. Their fields must have the same types, whatever their names. */
    public static RowType comparable(RowType left, RowType right) {
        RowType alike = alike(left, right);
        if (alike == null) {
            throw SqlState.DATATYPE_MISMATCH.error(
                    "cannot compare rows with the dissimilar column types %s and %s", left.parts(), right.parts());
        }
        return alike;
    }

    /** As {@link #comparable}, but null if the fields differ. */
    public static @Nullable RowType alike(RowType left, RowType right) {
        return (RowType) merge(left, right, false);
    }

    /**
     * The type of a column that holds the values of both, which are anonymous rows or arrays of them; null if there is
     * none. Their fields must have the same names, and types that print the same text for the values of either.
     */
    public static @Nullable SqlType common(SqlType left, SqlType right) {
        return merge(left, right, true);
    }

    /** Whether values are already packed as those of a {@linkplain #common common type} are. */
    public static boolean fits(SqlType type, SqlType common) {
        List<SqlType> parts = type.withoutModifiers().parts();
        List<SqlType> commonParts = common.withoutModifiers().parts();
        return type.kind() == TypeKind.UNKNOWN
                || (type.layout() == common.layout()
                        && IntStream.range(0, parts.size()).allMatch(at -> fits(parts.get(at), commonParts.get(at))));
    }

    /** Whether the type is that of anonymous rows or of an array of them. */
    public static boolean isAnonymous(SqlType type) {
        return Objects.requireNonNullElse(type.element(), type) instanceof RowType row && row.isAnonymous();
    }

    private static @Nullable SqlType merge(SqlType left, SqlType right, boolean inOneColumn) {
        if (left.equals(right) || right.kind() == TypeKind.UNKNOWN) {
            return left;
        }
        if (left.kind() == TypeKind.UNKNOWN) {
            return right;
        }
        if (left.isSameTypeAs(right)) {
            return left.withoutModifiers();
        }
        if (left.element() != null && right.element() != null) {
            SqlType element = merge(left.elementType(), right.elementType(), inOneColumn);
            return element == null ? null : ArrayType.of(element);
        }
        RowType first = RowType.of(left);
        RowType second = RowType.of(right);
        if (first != null && second != null) {
            return mergeFields(first, second, inOneColumn);
        }
        return inOneColumn ? wider(left, right) : null;
    }

    private static @Nullable RowType mergeFields(RowType left, RowType right, boolean inOneColumn) {
        if (left.isShapeless() || right.isShapeless()) {
            return left.isShapeless() ? right : left;
        }
        if (left.size() != right.size() || (inOneColumn && !left.names().equals(right.names()))) {
            return null;
        }
        List<SqlType> types = new ArrayList<>();
        for (int field = 0; field < left.size(); field++) {
            SqlType type = merge(left.parts().get(field), right.parts().get(field), inOneColumn);
            if (type == null) {
                return null;
            }
            types.add(type);
        }
        // A column that keeps its own type in a comparison can still be looked up in its index.
        if (!inOneColumn && !(left.isAnonymous() && right.isAnonymous())) {
            return left.isAnonymous() ? right : left;
        }
        return RowType.anonymous(left.names(), types);
    }

    /** A type that prints the values of both as their own types do. */
    private static @Nullable SqlType wider(SqlType left, SqlType right) {
        if (left.kind().isInteger() && right.kind().isInteger()) {
            return left.kind().compareTo(right.kind()) > 0 ? left : right;
        }
        if (left.kind().isInteger() || right.kind().isInteger()) {
            return left.kind() == TypeKind.NUMERIC || right.kind() == TypeKind.NUMERIC ? BuiltinTypes.NUMERIC : null;
        }
        return EnumSet.of(TypeKind.TEXT, TypeKind.VARCHAR).containsAll(List.of(left.kind(), right.kind()))
                ? BuiltinTypes.TEXT
                : null;
    }
}
