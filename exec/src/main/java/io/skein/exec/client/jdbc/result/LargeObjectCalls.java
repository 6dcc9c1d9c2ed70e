package io.skein.exec.client.jdbc.result;

import io.skein.core.type.SqlType;
import io.skein.core.type.TypeKind;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Reads and makes the large objects that an {@code oid} column names, by the functions that SQL has for it. */
public final class LargeObjectCalls {
    private LargeObjectCalls() {}

    /** Whether a value of this type stands for a large object, as pgjdbc takes it, and not for its own contents. */
    public static boolean isReference(SqlType type) {
        return type.catalogName().equals("oid") || type.kind() == TypeKind.BIGINT;
    }

    public static long create(Connection connection, byte[] contents) throws SQLException {
        return call(connection, "SELECT lo_from_bytea(0, ?)", contents, Long.class);
    }

    static byte[] read(Connection connection, long oid) throws SQLException {
        return call(connection, "SELECT lo_get(?::oid)", oid, byte[].class);
    }

    private static <T> T call(Connection connection, String sql, Object argument, Class<T> type) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.setObject(1, argument);
            ResultSet row = statement.executeQuery();
            row.next();
            return row.getObject(1, type);
        }
    }
}
