package io.skein.exec.replication.publisher;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Looks at what is parsed, and connects to nothing. */
class ConnectionStringTest {
    @Test
    void whatIsLeftOutIsAsInLibpq() {
        String user = System.getProperty("user.name");
        assertEquals(user + "@localhost:5432/" + user, new ConnectionString("").toString());
        assertEquals("ann@localhost:5432/ann", new ConnectionString("postgres://ann@").toString());
        assertEquals("sub", new ConnectionString("").properties("sub").get("ApplicationName"));
    }

    @Test
    void keywordValuesMayBeQuotedEscapedAndRepeated() {
        ConnectionString parsed = new ConnectionString(
                " host = a,b port=1,2 dbname='my db?x=1' user=x user=ann password='it\\'s \\\\' application_name=a\\ b");
        assertEquals(
                "jdbc:postgresql://b:2/my+db%3Fx%3D1",
                parsed.url(parsed.endpoints().get(1)));
        assertEquals(
                Map.of(
                        "user",
                        "ann",
                        "password",
                        "it's \\",
                        "ApplicationName",
                        "a b",
                        "tcpKeepAlive",
                        "true",
                        "sslmode",
                        "prefer"),
                parsed.properties("sub"));
    }

    @Test
    void aUriMayHaveSeveralHostsEscapesAndParameters() {
        ConnectionString parsed = new ConnectionString(
                "postgresql://a%40b:p%2F+w@[::1]:7,db.test/shop?sslmode=require&target_session_attrs=read-write");
        assertEquals("a@b@[::1]:7,db.test:5432/shop", parsed.toString());
        assertEquals(
                List.of("p/+w", "require", "primary"),
                Stream.of("password", "sslmode", "targetServerType")
                        .map(parsed.properties("sub")::get)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "secret",
                "password='secret",
                "secret=1",
                "user= password=secret",
                "dbname=shop;password=secret",
                "dbname=postgres://u:secret@h",
                "port=secret",
                "host=a?secret",
                "sslmode=secret",
                "host=a,b port=1,2,3",
                "host=a,b hostaddr=127.0.0.1",
                "port=70000",
                "postgres://u:secret%@h",
                "postgres://u:se/secret@h",
                "postgres://u:secret",
                "postgres://h?secret",
                "socketFactory=secret"
            })
    void aMistakeIsRefusedWithoutBeingQuoted(String text) {
        SqlError error = assertThrows(SqlError.class, () -> new ConnectionString(text));
        assertEquals(SqlState.SYNTAX_ERROR, error.state());
        assertFalse(error.message().contains("secret"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"host=/run/postgresql", "service=shop"})
    void whatPgjdbcCannotDoIsUnsupported(String text) {
        assertEquals(
                SqlState.FEATURE_NOT_SUPPORTED,
                assertThrows(SqlError.class, () -> new ConnectionString(text)).state());
    }
}
