package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.Appender;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FurtherScalarValuesTest extends OpenSession {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            name      | a       | a
            "char"    | abc     | a
            citext    | Ab      | Ab
            int4range | [1,2]   | [1,3)
            money     | 1000.5  | $1,000.50
            oid       | -1      | 4294967295
            timetz    | 1:00+02 | 01:00:00+02
            """)
    void areAppendedAndReadAsStrings(String type, String given, String read) throws SQLException {
        session.execute("CREATE TABLE t (a " + type + ")");
        try (Appender rows = session.appender("t")) {
            rows.add(given).endRow();
            rows.finish();
        }
        assertEquals(List.of(read), session.list(Object.class, "TABLE t"));
    }
}
