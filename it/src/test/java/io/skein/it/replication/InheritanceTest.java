package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** A query of a parent includes the rows of its children. */
class InheritanceTest extends WithPublisher {
    private static final String FAMILY = """
            CREATE TABLE a (x int, PRIMARY KEY (id)) INHERITS (t);
            CREATE TABLE b (y int, v int, id int PRIMARY KEY); ALTER TABLE b INHERIT t;
            CREATE TABLE ab (PRIMARY KEY (id)) INHERITS (a, b);
            INSERT INTO a VALUES (1, 200, 0); INSERT INTO b VALUES (0, 300, 1); INSERT INTO ab VALUES (101, 400, 0, 0);
            ALTER PUBLICATION p ADD TABLE ONLY a, ONLY b, ab""";
    private static final String ALL = "SELECT *, t FROM t ORDER BY id, v";

    @Test
    void eachDescendantCountsOnceUntilItLeaves() throws SQLException {
        pair.remote(FAMILY);
        pair.subscribe("");
        pair.catchUp();
        pair.local("CREATE VIEW everything AS TABLE t");
        pair.open(home);
        pair.assertSame(
                ALL, "SELECT count(*) FROM ONLY t", "SELECT DISTINCT id FROM t WHERE id = 1", "TABLE b ORDER BY id");

        pair.remote("ALTER TABLE a NO INHERIT t; DROP TABLE ab; ALTER TABLE t ADD w int DEFAULT 5");

        pair.assertSame(ALL);
        assertEquals("101", pair.localValue("SELECT count(*) FROM everything"));
    }

    @Test
    void aGrandchildCountsThoughTheTablesBetweenAreNotPublished() throws SQLException {
        pair.remote("""
                CREATE TABLE a () INHERITS (t); CREATE TABLE b () INHERITS (a); CREATE TABLE c () INHERITS (b);
                INSERT INTO c VALUES (0, 0); ALTER PUBLICATION p ADD TABLE c""");
        pair.subscribe("");
        pair.assertSame(ALL);

        pair.remote("ALTER TABLE b NO INHERIT a");
        pair.assertSame(ALL);
    }

    @Test
    void aParentThatIsPartitionedByHashIncludesItsPartitionsAndIsReadOnly() throws SQLException {
        pair.remote("""
                CREATE TABLE h (id int PRIMARY KEY) PARTITION BY HASH (id);
                CREATE TABLE h0 PARTITION OF h FOR VALUES WITH (MODULUS 2, REMAINDER 0);
                CREATE TABLE h1 PARTITION OF h FOR VALUES WITH (MODULUS 2, REMAINDER 1);
                INSERT INTO h SELECT id FROM t; ALTER PUBLICATION p ADD TABLE h""");
        pair.subscribe("");

        pair.assertSame("TABLE h ORDER BY id", "TABLE h1 ORDER BY id", "TABLE ONLY h");
        assertFails("25006", () -> pair.local("INSERT INTO h VALUES (0)"));
        assertFails("25006", () -> pair.local("DELETE FROM h"));
    }

    @Test
    void afterTheSubscriptionAChangeMustNameEachTable() throws SQLException {
        pair.remote(FAMILY);
        pair.subscribe("");
        pair.catchUp();
        pair.local("DROP SUBSCRIPTION s");

        assertFails("0A000", () -> pair.local("UPDATE t SET v = 0"));
        assertFails("0A000", () -> pair.local("TRUNCATE t"));
        assertFails("0A000", () -> pair.local("ALTER TABLE t RENAME v TO w"));
        pair.local("ALTER TABLE t ADD n serial", "DELETE FROM ONLY t", "DROP TABLE ab");
        assertEquals("200; 300", pair.localValue("SELECT v FROM t ORDER BY v"));
    }
}
