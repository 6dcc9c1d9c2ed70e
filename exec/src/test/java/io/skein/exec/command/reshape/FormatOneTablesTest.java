package io.skein.exec.command.reshape;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedRelation;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.PublishedType;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TableDefinition;
import io.skein.exec.client.Databases;
import io.skein.exec.command.subscription.ReplicaSession;
import io.skein.exec.replication.drift.Drift;
import io.skein.exec.session.SqlSession;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A table as a subscription from format 1 made it, for the publisher's {@code t (v inet NOT NULL UNIQUE)}. */
class FormatOneTablesTest {
    private static final QualifiedName T = new QualifiedName("public", "t");
    private static final long OID = 20_000;
    private static final PublishedType INET =
            new PublishedType(869, new QualifiedName("pg_catalog", "inet"), new PublishedType.Base(','));

    private SqlSession session;
    private Mirror mirror;

    @BeforeEach
    void adopt() throws SQLException {
        String location = "mem:" + UUID.randomUUID();
        session = Databases.connect(location, Map.of());
        try (Connection connection = DriverManager.getConnection("jdbc:skein:" + location);
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE t (v text NOT NULL UNIQUE)");
        }
        mirror = new Mirror(
                PublishedSchema.EMPTY,
                Map.of(),
                Map.of(),
                Map.of(T, new Mirror.Table(table().id(), Mirror.State.READY)));
        follow(true, UnaryOperator.identity());
    }

    @AfterEach
    void close() {
        session.close();
    }

    @Test
    void itsConstraintsLastAsLongAsThePublishers() {
        assertTrue(table().column("v").notNull());
        assertTrue(table().indexes().get(0).isUnique());

        follow(false, UnaryOperator.identity());
        assertFalse(table().column("v").notNull());
        assertFalse(table().indexes().get(0).isUnique());
    }

    @Test
    void aResyncGivesTextItsRealTypeEvenAfterAnotherCopy() {
        follow(true, drift -> drift.alsoCopying(OID, "a gap"));
        assertEquals("text", table().column("v").type().toString());

        mirror = mirror.map(table -> table.withState(Mirror.State.STALE));
        follow(true, UnaryOperator.identity());
        assertEquals("inet", table().column("v").type().toString());
    }

    private void follow(boolean constrained, UnaryOperator<Drift> change) {
        PublishedRelation published = new PublishedRelation(
                OID,
                T,
                List.of(new PublishedRelation.Column(1, "v", INET.oid(), -1, null, constrained, 1, null, false)),
                1,
                List.of(),
                constrained ? List.of(List.of(1)) : List.of(),
                List.of(new PublishedRelation.Leaf(OID, OID, true, 1, List.of(), false, List.of())),
                List.of(),
                null,
                null,
                new PublishedRelation.Membership(List.of(), true, 0, false, true, true, false));
        PublishedSchema now =
                new PublishedSchema(List.of(), Map.of(OID, published), Map.of(INET.oid(), INET), Set.of());
        Drift drift = change.apply(Drift.between(mirror, catalog(), now));
        try (ReplicaSession replica = new ReplicaSession(session.instance())) {
            replica.transact(transaction -> mirror = replica.reshape(0, drift).mirror());
        }
    }

    private TableDefinition table() {
        return (TableDefinition) catalog().find(T).orElseThrow();
    }

    private Catalog catalog() {
        return session.instance().database().catalog();
    }
}
