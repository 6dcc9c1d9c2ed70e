package io.skein.core.type.builtin;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.value.BadInput;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A type of PostgreSQL's that Skein stores and shows, but has no operators for. A value is held as the text that PostgreSQL prints. */
public final class ShownType extends OpaqueType {
    public static final SqlType BIT = new ShownType(TypeIdentity.builtIn(1560, 1561, "bit"), ShownTexts::bits);
    public static final SqlType VARBIT =
            new ShownType(TypeIdentity.builtIn(1562, 1563, "varbit", "bit varying"), ShownTexts::bits);

    public static final List<SqlType> ALL = List.of(
            BIT,
            VARBIT,
            new ShownType(TypeIdentity.builtIn(142, 143, "xml"), ShownTexts::xml),
            new ShownType(TypeIdentity.builtIn(3614, 3643, "tsvector"), ShownTexts::lexemes),
            new ShownType(new TypeIdentity(9002, 9003, "public", "hstore", "hstore"), ShownTexts::pairs),
            new ShownType(TypeIdentity.builtIn(829, 1040, "macaddr"), text -> ShownTexts.hardwareAddress(text, 6)),
            new ShownType(TypeIdentity.builtIn(774, 775, "macaddr8"), text -> ShownTexts.hardwareAddress(text, 8)),
            new ShownType(TypeIdentity.builtIn(600, 1017, "point"), Shapes::point),
            new ShownType(TypeIdentity.builtIn(601, 1018, "lseg"), Shapes::segment),
            new ShownType(TypeIdentity.builtIn(602, 1019, "path"), Shapes::path),
            new ShownType(TypeIdentity.builtIn(603, 1020, "box"), Shapes::box),
            new ShownType(TypeIdentity.builtIn(604, 1027, "polygon"), Shapes::polygon),
            new ShownType(TypeIdentity.builtIn(628, 629, "line"), Shapes::line),
            new ShownType(TypeIdentity.builtIn(718, 719, "circle"), Shapes::circle));

    /** Gives the text that PostgreSQL would print, or null if it would refuse the input. */
    private final Function<String, @Nullable String> spelling;

    private final int length;

    private ShownType(TypeIdentity identity, Function<String, @Nullable String> spelling) {
        this(identity, spelling, ANY);
    }

    private ShownType(TypeIdentity identity, Function<String, @Nullable String> spelling, int length) {
        super(identity, identity.catalogName().equals("box") ? ';' : ',');
        this.spelling = spelling;
        this.length = length;
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int size, Vector target, int row) {
        String written = Utf8.decode(data, start, size);
        String text = spelling.apply(written);
        if (text == null) {
            throw BadInput.syntax(this, written);
        }
        ((BytesVector) target).setString(row, fitted(text, false));
    }

    @Override
    public int precision() {
        return length;
    }

    @Override
    public SqlType withModifiers(List<Integer> modifiers) {
        if (!isSameTypeAs(BIT) && !isSameTypeAs(VARBIT)) {
            return super.withModifiers(modifiers);
        }
        if (modifiers.size() > 1 || modifiers.get(0) < 1) {
            throw SqlState.INVALID_PARAMETER_VALUE.error("length for type %s must be at least 1", catalogName());
        }
        return new ShownType(identity(), spelling, modifiers.get(0));
    }

    @Override
    public SqlType withoutModifiers() {
        return length == ANY ? this : oid() == BIT.oid() ? BIT : VARBIT;
    }

    @Override
    public void applyModifiers(boolean explicit, Vector source, Vector target, int row) {
        ((BytesVector) target).setString(row, fitted(((BytesVector) source).string(row), explicit));
    }

    private String fitted(String bits, boolean explicit) {
        boolean fixed = oid() == BIT.oid();
        if (length == ANY || bits.length() == length || (bits.length() < length && !fixed)) {
            return bits;
        }
        if (explicit) {
            return bits.length() > length ? bits.substring(0, length) : bits + "0".repeat(length - bits.length());
        }
        throw (fixed ? SqlState.STRING_DATA_LENGTH_MISMATCH : SqlState.STRING_DATA_RIGHT_TRUNCATION)
                .error("bit string length %d does not fit type %s", bits.length(), this);
    }
}
