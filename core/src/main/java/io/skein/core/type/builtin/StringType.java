package io.skein.core.type.builtin;

import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.TypeKind;
import io.skein.core.type.ValueHash;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.value.Modifiers;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.sql.Types;
import java.util.Arrays;
import java.util.List;

/** The strings, held as UTF-8. A {@code character} is held with its padding, which comparisons ignore. */
final class StringType extends VerbatimType {
    static final SqlType TEXT = plain(25, 1009, "text", TypeKind.TEXT);
    static final SqlType VARCHAR = plain(1043, 1015, "varchar", TypeKind.VARCHAR);
    static final SqlType CHAR = plain(1042, 1014, "bpchar", TypeKind.CHAR);
    static final SqlType UNKNOWN = plain(705, 0, "unknown", TypeKind.UNKNOWN);

    private static final int MAX_LENGTH = 10_485_760;

    private final int maxLength;

    private StringType(TypeIdentity identity, TypeKind kind, int maxLength) {
        super(identity, kind, kind.isText() ? TypeCategory.STRING : TypeCategory.UNKNOWN);
        this.maxLength = maxLength;
    }

    private static SqlType plain(int oid, int arrayOid, String name, TypeKind kind) {
        return new StringType(TypeIdentity.builtIn(oid, arrayOid, name, kind.sqlName()), kind, ANY);
    }

    @Override
    public int precision() {
        return maxLength;
    }

    @Override
    public SqlType withModifiers(List<Integer> modifiers) {
        if (kind() != TypeKind.VARCHAR && kind() != TypeKind.CHAR) {
            return super.withModifiers(modifiers);
        }
        return new StringType(
                identity(), kind(), Modifiers.within(Modifiers.single(this, modifiers), 1, MAX_LENGTH, "length"));
    }

    @Override
    public SqlType withoutModifiers() {
        return hasPrecision() ? new StringType(identity(), kind(), ANY) : this;
    }

    @Override
    public void applyModifiers(boolean explicit, Vector source, Vector target, int row) {
        BytesVector text = (BytesVector) source;
        Modifiers.setText(
                this, explicit, text.data(), text.starts()[row], text.lengths()[row], (BytesVector) target, row);
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        Modifiers.setText(this, false, data, start, length, (BytesVector) target, row);
    }

    @Override
    public ValueOrder order() {
        return kind() == TypeKind.CHAR ? StringType::compareUnpadded : super.order();
    }

    @Override
    public ValueHash hash() {
        return kind() == TypeKind.CHAR ? StringType::hashUnpadded : super.hash();
    }

    @Override
    public boolean isPreferred() {
        return kind() == TypeKind.TEXT;
    }

    @Override
    public SqlType comparedAs() {
        return kind() == TypeKind.VARCHAR ? BuiltinTypes.TEXT : this;
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.of(
                kind() == TypeKind.CHAR ? Types.CHAR : Types.VARCHAR,
                String.class,
                hasPrecision() ? maxLength : JdbcType.UNLIMITED,
                0);
    }

    private static int compareUnpadded(Vector a, int aRow, Vector b, int bRow) {
        BytesVector x = (BytesVector) a;
        BytesVector y = (BytesVector) b;
        int xStart = x.starts()[aRow];
        int yStart = y.starts()[bRow];
        return Arrays.compareUnsigned(
                x.data(), xStart, xStart + x.unpaddedLength(aRow), y.data(), yStart, yStart + y.unpaddedLength(bRow));
    }

    private static long hashUnpadded(Vector vector, int row) {
        BytesVector strings = (BytesVector) vector;
        return ValueHash.bytes(strings, row, strings.unpaddedLength(row));
    }
}
