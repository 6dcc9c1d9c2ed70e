package io.skein.it.frameworks;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Lob;
import jakarta.persistence.LockModeType;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.Version;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.hibernate.ScrollMode;
import org.hibernate.ScrollableResults;
import org.hibernate.SessionFactory;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.exception.ConstraintViolationException;
import org.hibernate.type.SqlTypes;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.AutoConfigurationPackage;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.hibernate.autoconfigure.HibernateJpaAutoConfiguration;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;

class HibernateTest extends OnBothEngines {
    enum Stage {
        OPEN,
        CLOSED
    }

    @Entity(name = "Team")
    static class Team {
        @Id
        @GeneratedValue(strategy = GenerationType.IDENTITY)
        Long id;

        @Column(unique = true, comment = "As printed")
        String name;
    }

    @Entity(name = "Ticket")
    static class Ticket {
        @Id
        @GeneratedValue
        Long id;

        @Version
        int version;

        @ManyToOne
        Team team;

        @Enumerated(EnumType.STRING)
        Stage checked = Stage.OPEN;

        @JdbcTypeCode(SqlTypes.NAMED_ENUM)
        Stage named = Stage.OPEN;

        @Lob
        String story = "é and more";

        @Lob
        byte[] picture = {0, 1, -1};

        @JdbcTypeCode(SqlTypes.JSON)
        String extra = "{\"a\": 1}";

        Duration spent = Duration.ofMinutes(90);
        Instant opened = Instant.parse("2024-03-31T01:30:00Z");
        List<String> labels = List.of("x", "y");
    }

    @Entity(name = "Tally")
    static class Tally {
        @Id
        int id;

        int total;
    }

    @AutoConfigurationPackage
    @ImportAutoConfiguration({DataSourceAutoConfiguration.class, HibernateJpaAutoConfiguration.class})
    static class Application {}

    private void withSchema(String ddlAuto, Consumer<SessionFactory> work) {
        try (ConfigurableApplicationContext context =
                boot(Application.class, "spring.jpa.hibernate.ddl-auto=" + ddlAuto)) {
            work.accept(context.getBean(EntityManagerFactory.class).unwrap(SessionFactory.class));
        }
    }

    private static void addTicket(SessionFactory factory, String teamName) {
        factory.inTransaction(session -> {
            Ticket ticket = new Ticket();
            ticket.team = new Team();
            ticket.team.name = teamName;
            session.persist(ticket.team);
            session.persist(ticket);
        });
    }

    @Test
    void createsValidatesUpdatesAndDropsItsSchema() throws SQLException {
        withSchema("create", factory -> addTicket(factory, "red"));

        withSchema(
                "validate",
                factory -> factory.inTransaction(session -> {
                    Ticket expected = new Ticket();
                    Ticket found = session.find(Ticket.class, 1L);
                    assertEquals(
                            Arrays.asList(
                                    expected.story,
                                    expected.extra,
                                    expected.spent,
                                    expected.opened,
                                    expected.labels,
                                    Stage.OPEN,
                                    "red"),
                            Arrays.asList(
                                    found.story,
                                    found.extra,
                                    found.spent,
                                    found.opened,
                                    found.labels,
                                    found.named,
                                    found.team.name));
                    assertArrayEquals(expected.picture, found.picture);
                }));
        execute("ALTER TABLE tally DROP total");
        withSchema("update", factory -> addTicket(factory, "blue"));
        assertEquals(List.of(), list("SELECT total FROM tally"));
        withSchema("create-drop", factory -> addTicket(factory, "red"));
        assertEquals(List.of(), objects());
    }

    @Test
    void locksUpdatesInBulkMergesAndScrolls() {
        withSchema("create", factory -> {
            addTicket(factory, "red");
            addTicket(factory, "blue");
            factory.inTransaction(session -> {
                session.find(Ticket.class, 1L, LockModeType.PESSIMISTIC_WRITE).named = Stage.CLOSED;
                assertEquals(
                        1,
                        session.createQuery("from Ticket t join fetch t.team where t.named = CLOSED", Ticket.class)
                                .setLockMode(LockModeType.PESSIMISTIC_WRITE)
                                .getResultList()
                                .size());
                assertEquals(
                        1,
                        session.createMutationQuery("update Ticket t set t.checked = CLOSED where t.team.name = 'blue'")
                                .executeUpdate());
                try (ScrollableResults<String> names = session.createQuery(
                                "select name from Team order by 1", String.class)
                        .scroll(ScrollMode.SCROLL_INSENSITIVE)) {
                    assertTrue(names.last() && names.previous());
                    assertEquals("blue", names.get());
                }
                assertEquals(
                        1,
                        session.createMutationQuery("delete Ticket t where t.team.name = 'red'")
                                .executeUpdate());
            });
            factory.inStatelessTransaction(session -> {
                Tally tally = new Tally();
                session.upsert(tally);
                tally.total = 5;
                session.upsert(tally);
                assertEquals(5, session.get(Tally.class, 0).total);
            });
            assertEquals(
                    "team_name_key",
                    assertThrows(ConstraintViolationException.class, () -> addTicket(factory, "red"))
                            .getConstraintName());
        });
    }
}
