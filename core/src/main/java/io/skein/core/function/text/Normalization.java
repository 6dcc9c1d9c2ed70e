package io.skein.core.function.text;

import static io.skein.core.type.builtin.BuiltinTypes.BOOLEAN;
import static io.skein.core.type.builtin.BuiltinTypes.TEXT;

import io.skein.core.error.SqlState;
import io.skein.core.function.family.Family;
import io.skein.core.function.family.Row;
import java.text.Normalizer;

/** Unicode's normal forms. */
final class Normalization {
    private Normalization() {}

    static void define(Family family) {
        family.function("normalize", TEXT, TEXT, TEXT)
                .optional(1)
                .texts(row -> Normalizer.normalize(row.text(0), form(row)));
        family.function("is_normalized", BOOLEAN, TEXT, TEXT)
                .optional(1)
                .tests(row -> Normalizer.isNormalized(row.text(0), form(row)));
    }

    private static Normalizer.Form form(Row row) {
        String name = row.text(1, "NFC");
        for (Normalizer.Form form : Normalizer.Form.values()) {
            if (form.name().equalsIgnoreCase(name)) {
                return form;
            }
        }
        throw SqlState.INVALID_PARAMETER_VALUE.error("invalid normalization form: %s", name);
    }
}
