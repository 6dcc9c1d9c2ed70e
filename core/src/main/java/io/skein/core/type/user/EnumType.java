package io.skein.core.type.user;

import io.skein.core.error.SqlState;
import io.skein.core.type.JdbcType;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TextContext;
import io.skein.core.type.TypeCategory;
import io.skein.core.type.TypeIdentity;
import io.skein.core.type.value.Utf8;
import io.skein.core.vector.Bytes;
import io.skein.core.vector.Layout;
import io.skein.core.vector.LongVector;
import io.skein.core.vector.Vector;
import java.sql.Types;
import java.util.List;

/** An enum. A value is the key of one of its {@link EnumLabels}. */
public final class EnumType extends SqlType {
    private final EnumLabels labels;

    private final List<EnumCast> casts;

    public EnumType(TypeIdentity identity, EnumLabels labels, List<EnumCast> casts) {
        super(identity, TypeCategory.ENUM, Layout.LONG);
        this.labels = labels;
        this.casts = casts;
    }

    List<EnumCast> casts() {
        return casts;
    }

    public EnumLabels labels() {
        return labels;
    }

    /** The value that a label stands for. */
    public long valueOf(EnumLabels.Label label) {
        if (label.uncommitted()) {
            throw SqlState.UNSAFE_NEW_ENUM_VALUE_USAGE.error(
                    "unsafe use of new value \"%s\" of enum type %s: commit it first", label.text(), this);
        }
        return label.key();
    }

    @Override
    public void parse(TextContext context, byte[] data, int start, int length, Vector target, int row) {
        EnumLabels.Label label = labels.find(data, start, length);
        if (label == null) {
            throw SqlState.INVALID_TEXT_REPRESENTATION.error(
                    "invalid input value for enum %s: \"%s\"", this, Utf8.decode(data, start, length));
        }
        ((LongVector) target).values()[row] = valueOf(label);
    }

    @Override
    public void print(TextContext context, Vector source, int row, TextBuffer out) {
        Bytes text =
                labels.all().get(placeOf(((LongVector) source).values()[row])).text();
        out.append(text.array(), 0, text.length());
    }

    /** The place of a value among the labels. */
    public int placeOf(long value) {
        int place = labels.placeOf(value);
        if (place < 0) {
            // After waiting for a row's lock, a statement reads a version that may be newer than its plan.
            throw SqlState.SERIALIZATION_FAILURE.error(
                    "could not serialize access due to a concurrent change of type %s", this);
        }
        return place;
    }

    @Override
    public JdbcType jdbcType() {
        return JdbcType.unlimited(Types.VARCHAR, String.class);
    }

    @Override
    public String fingerprint() {
        return super.fingerprint() + "@" + labels.version() + (casts.isEmpty() ? "" : casts);
    }
}
