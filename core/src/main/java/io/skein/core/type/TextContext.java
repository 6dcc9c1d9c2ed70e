package io.skein.core.type;

import io.skein.core.type.zone.Zone;
import java.util.function.LongSupplier;

/** What the text of a value may depend on besides the value. */
public interface TextContext {
    /** The zone of a {@code timestamptz} that is printed, or that is read and names none. */
    Zone zone();

    /** Gives the {@code timestamptz} that words such as {@code today} refer to. */
    LongSupplier now();
}
