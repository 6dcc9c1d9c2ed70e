package io.skein.it.transaction;

import static io.skein.it.jdbc.Queries.assertFails;
import static io.skein.it.jdbc.Queries.execute;
import static io.skein.it.jdbc.Queries.rows;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Many labels at one place, which use up the keys between two neighbours. */
class EnumRespacingTest {
    private static final String URL = "jdbc:skein:mem:respacing?keep_open=false";
    private static final String ORDERED = "SELECT e FROM parent ORDER BY e";

    private final List<String> labels = new ArrayList<>(List.of("a", "y", "z"));
    private Connection writer;
    private Connection reader;

    @BeforeEach
    void createTables() throws SQLException {
        writer = DriverManager.getConnection(URL);
        reader = DriverManager.getConnection(URL);
        execute(
                writer,
                "CREATE TYPE letter AS ENUM ('a', 'y', 'z')",
                "CREATE TABLE child (e letter, twice letter[], id int GENERATED ALWAYS AS IDENTITY) PARTITION BY RANGE (e, id)",
                "CREATE TABLE low PARTITION OF child FOR VALUES FROM (MINVALUE, MINVALUE) TO ('y', MAXVALUE)",
                "CREATE TABLE high PARTITION OF child DEFAULT",
                "CREATE TABLE parent (e letter PRIMARY KEY) PARTITION BY HASH (e)",
                "CREATE TABLE even PARTITION OF parent FOR VALUES WITH (MODULUS 2, REMAINDER 0)",
                "CREATE TABLE odd PARTITION OF parent FOR VALUES WITH (MODULUS 2, REMAINDER 1)",
                "ALTER TABLE child ADD FOREIGN KEY (e) REFERENCES parent",
                "CREATE VIEW early AS SELECT e, twice FROM child WHERE e <= 'y'");
        for (String label : labels) {
            insert(label);
        }
        execute(reader, "BEGIN ISOLATION LEVEL REPEATABLE READ", ORDERED);
    }

    @AfterEach
    void close() throws SQLException {
        writer.close();
        reader.close();
    }

    @Test
    void aRunOfLabelsLeavesTheRowsAlone() throws SQLException {
        for (int number = 0; number < 300; number++) {
            add(labels.size() - 2, number);
        }
        assertEquals(labels, rows(writer, "SELECT unnest(enum_range(NULL::letter))"));
        assertEquals(List.of("a", "y", "z"), rows(reader, ORDERED));
    }

    @Test
    void labelsThatKeepHalvingAGapRewriteTheTables() throws SQLException {
        for (int number = 0; number < 40; number++) {
            insert(add(1 + number / 2, number));
        }
        assertEquals(labels, rows(writer, ORDERED));
        for (String label : labels) {
            assertEquals(List.of(label), rows(writer, "SELECT e FROM parent WHERE e = '" + label + "'"));
        }
        assertEquals(labels.subList(0, labels.size() - 1), rows(writer, "SELECT twice[2] FROM early ORDER BY e"));
        assertEquals(List.of("z 3"), rows(writer, "SELECT e, id FROM high"));
        assertFails("23503", () -> execute(writer, "DELETE FROM parent"));
        assertFails("40001", () -> rows(reader, ORDERED));
    }

    private String add(int place, int number) throws SQLException {
        String label = "n" + number;
        execute(writer, "ALTER TYPE letter ADD VALUE '%s' BEFORE '%s'".formatted(label, labels.get(place)));
        labels.add(place, label);
        return label;
    }

    private void insert(String label) throws SQLException {
        execute(
                writer,
                "INSERT INTO parent VALUES ('%s')".formatted(label),
                "INSERT INTO child VALUES ('%1$s', '{%1$s,%1$s}')".formatted(label));
    }
}
