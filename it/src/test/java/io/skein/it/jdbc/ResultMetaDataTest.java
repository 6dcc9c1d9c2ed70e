package io.skein.it.jdbc;

import static io.skein.it.jdbc.Queries.execute;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ResultMetaDataTest extends LikePgjdbc {
    @BeforeEach
    void createTable() throws SQLException {
        execute(connection, "CREATE TABLE t (id serial PRIMARY KEY, at timestamp(3))");
    }

    @Test
    void tracesColumnsToTheirTable() throws SQLException {
        assertEquals(
                List.of("t 0 true 10", "t 1 false 26", " 2 false 10"),
                traits("SELECT id AS key, at, id + 1 FROM t ORDER BY at"));
    }

    @Test
    void anOuterJoinOrARollUpMayGiveNull() throws SQLException {
        Assumptions.assumeTrue(engine.equals("skein"), "pgjdbc tells only how the column is declared");
        assertEquals(
                List.of("t 0 true 10", "t 1 true 10"), traits("SELECT a.id, b.id FROM t a LEFT JOIN t b ON false"));
        assertEquals(List.of(" 2 false 10"), traits("SELECT id FROM t GROUP BY ROLLUP (id)"));
    }

    @Test
    void describesAgainAfterTheTableChanges() throws SQLException {
        Assumptions.assumeTrue(engine.equals("skein"), "pgjdbc keeps the first answer");
        try (PreparedStatement insert = connection.prepareStatement("INSERT INTO t (at) VALUES (?)")) {
            assertEquals(Types.TIMESTAMP, insert.getParameterMetaData().getParameterType(1));
            execute(connection, "ALTER TABLE t ALTER at TYPE date");
            assertEquals(Types.DATE, insert.getParameterMetaData().getParameterType(1));
        }
    }

    private List<String> traits(String query) throws SQLException {
        ResultSetMetaData columns = firstRow(query).getMetaData();
        List<String> traits = new ArrayList<>();
        for (int i = 1; i <= columns.getColumnCount(); i++) {
            traits.add("%s %d %b %d"
                    .formatted(
                            columns.getTableName(i),
                            columns.isNullable(i),
                            columns.isAutoIncrement(i),
                            columns.getPrecision(i)));
        }
        return traits;
    }
}
