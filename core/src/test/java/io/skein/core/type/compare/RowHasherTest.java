package io.skein.core.type.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import io.skein.core.type.SqlType;
import io.skein.core.type.ValueOrder;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RowHasherTest {
    static Stream<Arguments> twoSpellingsAndAGreaterValue() {
        return Stream.of(
                Arguments.of(BuiltinTypes.DOUBLE, "0", "-0", "NaN"),
                Arguments.of(BuiltinTypes.NUMERIC, "1.5", "1.500", "9223372036854775807"),
                Arguments.of(BuiltinTypes.NUMERIC, "-12", "-12.000000000000000000000000", "-11.9"),
                Arguments.of(BuiltinTypes.CHAR, "pad", "pad                   ", "pad  x"),
                Arguments.of(BuiltinTypes.INTERVAL, "1 month", "720 hours", "31 days"),
                Arguments.of(BuiltinTypes.JSONB, "{\"a\": 1.0}", "{\"a\":1}", "{\"a\": 2}"),
                Arguments.of(ArrayType.of(BuiltinTypes.NUMERIC), "{1,NULL}", "{1.0,NULL}", "{1,NULL,0}"));
    }

    @ParameterizedTest
    @MethodSource("twoSpellingsAndAGreaterValue")
    void agreesWithTheOrder(SqlType type, String one, String same, String greater) {
        Batch batch = Batch.of(List.of(type));
        batch.reset(3);
        Vector values = batch.withSize(3).column(0);
        TextForm form = TextForm.of(type, Zone.UTC);
        values.set(0, form.parse(one));
        values.set(1, form.parse(same));
        values.set(2, form.parse(greater));

        long[] hashes = new RowHasher(List.of(type), List.of(0), 0, false).hash(batch);
        ValueOrder order = type.order();
        assertEquals(0, order.compare(values, 0, values, 1));
        assertEquals(-1, Integer.signum(order.compare(values, 1, values, 2)));
        assertEquals(hashes[0], hashes[1]);
        assertNotEquals(hashes[0], hashes[2]);
    }
}
