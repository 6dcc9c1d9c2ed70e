package io.skein.core.type;

import io.skein.core.vector.Bytes;
import org.jspecify.annotations.Nullable;

/** What reading a text may ask of the session, besides its time zone. */
public interface TextSession {
    /** The {@code timestamptz} that words such as {@code today} refer to. */
    long transactionStart();

    default FieldOrder fieldOrder() {
        return FieldOrder.MDY;
    }

    /** The datum of a type such as {@code regclass} for a name or a number; or null if there is no catalog to look in. */
    default @Nullable Bytes findObject(SqlType type, String name) {
        return null;
    }
}
