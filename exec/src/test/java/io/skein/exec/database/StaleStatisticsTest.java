package io.skein.exec.database;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.core.transaction.Transaction;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.exec.client.Databases;
import io.skein.exec.session.SqlSession;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A subscription may change a column's type while a query of its table is being planned. */
class StaleStatisticsTest {
    @Test
    void rowsAreNotReadAsTheTypeThatTheirColumnHadBefore() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:skein:mem:stale?keep_open=false");
                Statement statement = connection.createStatement();
                SqlSession session = Databases.connect("mem:stale", Map.of())) {
            statement.execute("CREATE TABLE t (v bigint); INSERT INTO t VALUES (1000000)");
            Transaction transaction = session.instance().database().begin(() -> {});
            TableDefinition table = (TableDefinition)
                    transaction.catalog().find(new QualifiedName("public", "t")).orElseThrow();
            TableDefinition stale = table.withColumns(List.of(table.column("v").withType(BuiltinTypes.TEXT)));

            assertEquals(0, transaction.statistics(stale).rows());
            assertEquals(1, transaction.statistics(table).rows());
            transaction.rollback();
        }
    }
}
