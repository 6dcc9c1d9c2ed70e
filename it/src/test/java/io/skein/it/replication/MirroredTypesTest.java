package io.skein.it.replication;

import static io.skein.it.jdbc.Queries.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A publisher's types arrive as themselves, and follow its migrations. */
class MirroredTypesTest extends WithPublisher {
    private static final String MOOD = "CREATE TYPE mood AS ENUM ('low', 'fair', 'high')";
    private static final String MOODS = "ALTER TABLE t ADD m mood; UPDATE t SET m = (enum_range(m))[id % 3 + 1]";
    private static final String BY_MOOD = "SELECT *, pg_typeof(m)::text FROM t ORDER BY m, id";
    private static final String VIEW = "CREATE VIEW glad AS SELECT id, m FROM t WHERE m > 'low'";

    @Test
    void typesKeepTheirNamesModifiersAndCollations() throws SQLException {
        pair.remote("""
                CREATE SCHEMA other; CREATE TYPE other."Size" AS ENUM ('small', 'large');
                CREATE DOMAIN code AS varchar(3) COLLATE "C"; CREATE TYPE parcel AS (size other."Size", code code);
                ALTER TABLE t ADD s other."Size"[] DEFAULT '{large}', ADD c code DEFAULT 'é', ADD p parcel DEFAULT '(small,a)',
                    ADD a text COLLATE "C" DEFAULT 'é', ADD b bpchar DEFAULT 'ab ', ADD i interval day to minute DEFAULT '1:30'""");
        pair.subscribe("");
        pair.catchUp();
        pair.open(home);

        pair.assertSame(
                ROWS,
                "SELECT pg_typeof(s)::text, pg_typeof(c)::text, pg_typeof(p)::text, (p).size < s[1] FROM t",
                "SELECT upper(a), upper(c), b = 'ab' FROM t",
                """
                SELECT column_name, interval_type, character_maximum_length FROM information_schema.columns
                WHERE table_name = 't' ORDER BY ordinal_position""");
    }

    @Test
    void aTypeThatSkeinLacksIsShownAndIdentifiesRowsButIsNotCompared() throws SQLException {
        pair.remote("""
                CREATE TABLE host (mac macaddr PRIMARY KEY, n int, areas box[], words tsvector);
                INSERT INTO host VALUES ('08002b010203', 1, '{(1,1),(0,0);(2,2),(0,0)}', 'a'), ('08002b010204', 2, NULL, 'b');
                ALTER PUBLICATION p ADD TABLE host""");
        pair.subscribe("");
        pair.catchUp();
        pair.open(home);
        pair.remote("UPDATE host SET n = 3 WHERE n = 1", "DELETE FROM host WHERE n = 2");

        pair.assertSame("SELECT *, areas[2], upper(mac::text), pg_typeof(areas)::text, to_json(host) FROM host");
        for (String query : List.of(
                "SELECT n FROM host ORDER BY mac",
                "SELECT n FROM host WHERE mac = '08002b010203'",
                "SELECT n FROM host a JOIN host b USING (n, mac)",
                "SELECT count(*) FROM host GROUP BY areas",
                "SELECT DISTINCT host FROM host",
                "SELECT max(mac) FROM host",
                "SELECT max(areas) FROM host",
                "SELECT areas @> areas FROM host",
                "SELECT words || 'c' FROM host",
                "CREATE TABLE parted (LIKE host) PARTITION BY RANGE (mac)",
                "SELECT mac::bigint FROM host")) {
            assertFails("0A000", () -> pair.local(query));
        }
    }

    @Test
    void labelsAreAddedRenamedAndSwappedBeneathAView() throws SQLException {
        pair.remote(MOOD, MOODS, VIEW);
        pair.subscribe("");
        pair.catchUp();
        pair.local(VIEW, "CREATE INDEX ON t (m)");

        pair.remote(
                "ALTER TYPE mood ADD VALUE 'good' BEFORE 'high'; ALTER TYPE mood RENAME VALUE 'low' TO 'poor'",
                "INSERT INTO t VALUES (101, 0, 'good')");
        pair.assertSame(BY_MOOD, "TABLE glad ORDER BY id");

        pair.remote("""
                ALTER TYPE mood RENAME VALUE 'poor' TO 'x'; ALTER TYPE mood RENAME VALUE 'high' TO 'poor';
                ALTER TYPE mood RENAME VALUE 'x' TO 'high'; CREATE SCHEMA other; ALTER TYPE mood SET SCHEMA other""");
        pair.assertSame(BY_MOOD, "TABLE glad ORDER BY id");
    }

    @Test
    void labelsThatLeaveNoKeyBetweenThemStillArrive() throws SQLException {
        pair.remote(MOOD, MOODS);
        pair.subscribe("");
        pair.catchUp();

        // Each label goes between the last two, and so halves the gap that the next must fit in.
        String neighbour = "low";
        for (int label = 0; label < 30; label++) {
            String side = label % 2 == 0 ? "AFTER" : "BEFORE";
            pair.remote("ALTER TYPE mood ADD VALUE '%d' %s '%s'".formatted(label, side, neighbour));
            pair.catchUp();
            neighbour = String.valueOf(label);
        }
        pair.remote("INSERT INTO t VALUES (101, 0, '29'), (102, 0, '28')");

        pair.assertSame(BY_MOOD);
    }

    @Test
    void aViewMovesToTheEnumThatReplacesAnother() throws SQLException {
        pair.remote(MOOD, MOODS);
        pair.subscribe("");
        pair.catchUp();
        pair.local(VIEW);

        pair.remote("ALTER TYPE mood RENAME TO old; CREATE TYPE mood AS ENUM ('high', 'low', 'fair')");
        pair.assertSame(BY_MOOD);
        pair.remote("ALTER TABLE t ALTER m TYPE mood USING m::text::mood; DROP TYPE old", VIEW);

        pair.assertSame(BY_MOOD, "TABLE glad ORDER BY id");
        assertFails("42704", () -> pair.local("SELECT NULL::old"));
    }

    @Test
    void aCompositeTypeGainsRenamesAndLosesFields() throws SQLException {
        pair.remote("""
                CREATE TYPE spot AS (x int, y text); CREATE TYPE route AS (spots spot[]);
                ALTER TABLE t ADD s spot DEFAULT '(1,a)', ADD r route DEFAULT ROW('{"(2,b)"}')""");
        pair.subscribe("");
        pair.catchUp();

        for (String change : List.of("ADD ATTRIBUTE z date", "RENAME ATTRIBUTE y TO w", "DROP ATTRIBUTE x")) {
            pair.remote("ALTER TYPE spot " + change);
            pair.assertSame("SELECT to_json(t), pg_typeof(s)::text, pg_typeof(r)::text FROM t ORDER BY id");
        }
    }

    @Test
    void aLocalTableFollowsAChangeOfItsOwnCompositeType() throws SQLException {
        String spot = "CREATE TYPE spot AS (x int, y int)";
        pair.remote(spot, "ALTER TABLE t ADD s spot DEFAULT '(1,2)'");
        pair.local(spot, "CREATE TABLE t (id int PRIMARY KEY, v int, s spot)");
        pair.subscribe("");
        pair.catchUp();

        pair.remote("ALTER TYPE spot DROP ATTRIBUTE x");

        pair.assertSame(ROWS);
    }

    @Test
    void aDomainHasNoConstraints() throws SQLException {
        pair.remote("CREATE DOMAIN positive AS int NOT NULL DEFAULT 1 CHECK (VALUE > 0); ALTER TABLE t ADD p positive");
        pair.subscribe("");
        pair.catchUp();
        pair.remote("""
                ALTER DOMAIN positive DROP NOT NULL; ALTER DOMAIN positive DROP CONSTRAINT positive_check;
                INSERT INTO t VALUES (101, 0, NULL), (102, 0, -1)""");

        pair.assertSame(ROWS);
    }

    @Test
    void aLocalTypeThatDoesNotFitIsLeftAlone() throws SQLException {
        pair.remote(MOOD, MOODS);
        pair.local("CREATE TYPE mood AS ENUM ('high', 'low')");
        pair.subscribe("");

        pair.assertSame("SELECT * FROM t ORDER BY m, id");
        assertEquals(
                "mood_type {high,low}", pair.localValue("SELECT pg_typeof(m), enum_range(NULL::mood) FROM t LIMIT 1"));
    }
}
