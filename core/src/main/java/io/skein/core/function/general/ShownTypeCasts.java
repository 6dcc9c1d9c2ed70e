package io.skein.core.function.general;

import io.skein.core.function.family.Conversion;
import io.skein.core.function.family.Family;
import io.skein.core.type.builtin.ShownType;

/** The casts between the two types of bit strings. */
public final class ShownTypeCasts {
    private ShownTypeCasts() {}

    public static void define(Family family) {
        family.cast(ShownType.BIT, ShownType.VARBIT, Conversion.relabel(Conversion.Context.IMPLICIT));
        family.cast(ShownType.VARBIT, ShownType.BIT, Conversion.relabel(Conversion.Context.IMPLICIT));
    }
}
