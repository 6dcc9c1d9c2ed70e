package io.skein.exec.replication.drift;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.PublishedType;
import io.skein.core.catalog.QualifiedName;
import io.skein.exec.client.Databases;
import io.skein.exec.session.SqlSession;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** The first look of a subscription from format 1, whose local table is {@code t (id)}. */
class IdentificationTest {
    private static final QualifiedName T = new QualifiedName("public", "t");
    private static final long OID = 20_000;
    private static final long LATER_FILE = 30_000;
    private static final long INT4 = 23;

    @Test
    void aTableIsAdoptedByNameWithoutACopy() throws SQLException {
        Drift drift = driftTo(T, LATER_FILE, column(1, "id"));
        assertEquals(List.of(), drift.events());
        assertEquals(Set.of(OID), drift.before().tables().keySet());
        assertFalse(drift.isEmpty());
    }

    @Test
    void aNewColumnNeedsACopyOnlyIfARewriteMayHaveFilledIt() throws SQLException {
        assertEquals(Set.of(), driftTo(T, OID, column(1, "id"), column(2, "v")).needsCopy());
        assertEquals(
                Set.of(OID),
                driftTo(T, LATER_FILE, column(1, "id"), column(2, "v")).needsCopy());
    }

    @Test
    void aTableWhoseNameIsGoneLeavesButIsNotDropped() throws SQLException {
        Drift drift = driftTo(new QualifiedName("public", "u"), OID, column(1, "id"));
        assertEquals(
                List.of(Drift.Outcome.LEFT, Drift.Outcome.COPIED),
                drift.events().stream().map(Drift.Event::outcome).toList());
        assertEquals(Set.of(), drift.dropped());
    }

    private static Drift driftTo(QualifiedName name, long file, PublishedRelation.Column... columns)
            throws SQLException {
        PublishedRelation table = new PublishedRelation(
                OID,
                name,
                List.of(columns),
                columns.length,
                List.of(),
                List.of(),
                List.of(new PublishedRelation.Leaf(OID, file, true, 1, List.of(), false, List.of())),
                List.of(),
                null,
                null,
                new PublishedRelation.Membership(List.of(), true, 0, false, true, true, false));
        PublishedType integer =
                new PublishedType(INT4, new QualifiedName("pg_catalog", "int4"), new PublishedType.Base(','));
        Catalog local = localCatalog();
        Mirror.Table known = new Mirror.Table(local.find(T).orElseThrow().id(), Mirror.State.READY);
        return Drift.between(
                new Mirror(PublishedSchema.EMPTY, Map.of(), Map.of(), Map.of(T, known)),
                local,
                new PublishedSchema(List.of(), Map.of(OID, table), Map.of(INT4, integer), Set.of()));
    }

    private static PublishedRelation.Column column(int number, String name) {
        return new PublishedRelation.Column(number, name, INT4, -1, null, false, 1, null, false);
    }

    private static Catalog localCatalog() throws SQLException {
        String location = "mem:" + UUID.randomUUID();
        try (Connection connection = DriverManager.getConnection("jdbc:skein:" + location);
                Statement statement = connection.createStatement();
                SqlSession session = Databases.connect(location, Map.of())) {
            statement.execute("CREATE TABLE t (id int)");
            return session.instance().database().catalog();
        }
    }
}
