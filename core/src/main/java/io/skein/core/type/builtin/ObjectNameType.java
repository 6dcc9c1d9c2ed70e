package io.skein.core.type.builtin;

import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.BytesVector;
import io.skein.core.vector.Layout;
import io.skein.core.vector.Vector;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * {@code regclass} and its kin: an OID that is read and printed as a name. A value holds both, the OID first, so printing needs no
 * catalog and values order by their OIDs.
 */
public final class ObjectNameType extends SqlType {
    public static final SqlType REGCLASS = new ObjectNameType(2205, 2210, "regclass");
    public static final SqlType REGTYPE = new ObjectNameType(2206, 2211, "regtype");
    public static final SqlType REGPROC = new ObjectNameType(24, 1008, "regproc");
    public static final SqlType REGPROCEDURE = new ObjectNameType(2202, 2207, "regprocedure");
    public static final SqlType REGNAMESPACE = new ObjectNameType(4089, 4090, "regnamespace");
    public static final SqlType REGROLE = new ObjectNameType(4096, 4097, "regrole");
    public static final List<SqlType> ALL = List.of(REGCLASS, REGTYPE, REGPROC, REGPROCEDURE, REGNAMESPACE, REGROLE);

    private ObjectNameType(int oid, int arrayOid, String name) {
        super(TypeIdentity.builtIn(oid, arrayOid, name), TypeCategory.NUMBER, Layout.BYTES);
    }

    public static Bytes datum(long oid, String name) {
        byte[] text = name.getBytes(StandardCharsets.UTF_8);
        return Bytes.wrap(ByteBuffer.allocate(Integer.BYTES + text.length)
                .putInt((int) oid)
                .put(text)
                .array());
    }

    public static long oidOf(byte[] data, int start) {
        return Integer.toUnsignedLong(ByteBuffer.wrap(data).getInt(start));
    }

    /** The binder has no session, and reads a literal again when the statement runs. */
    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        String name = Utf8.decode(data, start, length);
        Bytes found = context.session().findObject(this, name);
        target.set(row, found == null ? datum(0, name) : found);
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        BytesVector values = (BytesVector) source;
        out.append(values.data(), values.starts()[row] + Integer.BYTES, values.lengths()[row] - Integer.BYTES);
    }

    @Override
    public boolean parsesByContext() {
        return true;
    }

    @Override
    public boolean readsClock(String text) {
        return true;
    }
}
