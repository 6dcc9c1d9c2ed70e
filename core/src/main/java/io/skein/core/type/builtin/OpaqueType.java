package io.skein.core.type.builtin;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A type of a publisher's that Skein lacks, such as {@code tsquery} or {@code geometry}. A value is the text that the publisher
 * printed. That text does not order as the values do, so SQL may only show it or cast it to a string. It does identify a
 * replicated row, so it can be part of a key.
 *
 * <p>Such a type has no entry in the catalog. All have one OID, and their names tell them apart.
 */
public sealed class OpaqueType extends VerbatimType permits ShownType {
    /** PostgreSQL gives neither this nor its array's OID, which is the next, to a type. */
    public static final int OID = TypeIdentity.FIRST_USER_OID - 2;

    private final char delimiter;

    public OpaqueType(String schema, String name, String sqlName, char delimiter) {
        this(new TypeIdentity(OID, OID + 1, schema, name, sqlName), delimiter);
    }

    OpaqueType(TypeIdentity identity, char delimiter) {
        super(identity, TypeKind.OTHER, TypeCategory.OTHER);
        this.delimiter = delimiter;
    }

    /** Whether a type is opaque, or has such a part at any depth. */
    public static boolean occursIn(SqlType type) {
        return type instanceof OpaqueType || type.parts().stream().anyMatch(OpaqueType::occursIn);
    }

    /** Refuses an operation if an opaque type is involved. PostgreSQL may well have it, so the fault is not the user's. */
    public static void refuse(String operation, List<SqlType> operands) {
        for (SqlType type : operands) {
            if (occursIn(type)) {
                throw SqlState.FEATURE_NOT_SUPPORTED.error(
                        "%s is not supported for type %s, which can only be shown or cast to text", operation, type);
            }
        }
    }

    @Override
    protected @Nullable List<String> partNames() {
        return oid() == OID ? List.of(identity().schema(), catalogName()) : null;
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        ((BytesVector) target).setBytes(row, data, start, length);
    }

    @Override
    public char delimiter() {
        return delimiter;
    }

    @Override
    public boolean isComparable() {
        return false;
    }
}
