package io.skein.core.type;

import io.skein.core.type.zone.Zone;

/** What the text of a value may depend on besides the value. */
public interface TextContext {
    /** The zone of a {@code timestamptz} that is printed, or that is read and names none. */
    Zone zone();

    TextSession session();
}
