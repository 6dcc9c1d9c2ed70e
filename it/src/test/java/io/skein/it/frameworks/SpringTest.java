package io.skein.it.frameworks;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.sql.Types;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.dao.PessimisticLockingFailureException;
import org.springframework.dao.QueryTimeoutException;
import org.springframework.jdbc.BadSqlGrammarException;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.jdbc.core.simple.SimpleJdbcInsert;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.jdbc.support.rowset.SqlRowSet;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

class SpringTest extends OnEachKindOfThread {
    private final JdbcTemplate jdbc = new JdbcTemplate(source);
    private final NamedParameterJdbcTemplate named = new NamedParameterJdbcTemplate(jdbc);

    record Item(long id, String name, BigDecimal price, LocalDate day, OffsetDateTime at, UUID token) {}

    @BeforeEach
    void createTable() {
        jdbc.execute("""
                CREATE TABLE item (id bigserial PRIMARY KEY, name varchar(9) NOT NULL UNIQUE, price numeric(6, 2), day date,
                                   at timestamptz, token uuid)""");
    }

    @Test
    void simpleInsertFindsTheColumnsAndReturnsTheKey() {
        Item item = new Item(
                1,
                "pen",
                new BigDecimal("1.50"),
                LocalDate.of(2024, 2, 29),
                OffsetDateTime.parse("2024-03-31T01:30Z"),
                new UUID(1, 2));
        SimpleJdbcInsert insert =
                new SimpleJdbcInsert(jdbc).withTableName("item").usingGeneratedKeyColumns("id");
        assertEquals(
                1L,
                insert.executeAndReturnKey(Map.of(
                        "name", item.name, "price", item.price, "day", item.day, "at", item.at, "token", item.token)));
        assertEquals(2L, insert.executeAndReturnKey(Map.of("name", "ink")));
        assertEquals(
                List.of(item, new Item(2, "ink", null, null, null, null)),
                jdbc.query("SELECT * FROM item ORDER BY id", DataClassRowMapper.newInstance(Item.class)));
    }

    @Test
    void bindsNamedParametersListsEnumsAndUntypedNulls() {
        GeneratedKeyHolder keys = new GeneratedKeyHolder();
        MapSqlParameterSource values = new MapSqlParameterSource()
                .addValue("name", DayOfWeek.MONDAY, Types.VARCHAR)
                .addValue("none", null);
        named.update(
                "INSERT INTO item (name, price, day, at, token) VALUES (:name, :none, :none, :none, :none)",
                values,
                keys,
                new String[] {"id"});
        assertEquals(
                List.of("MONDAY"),
                named.queryForList(
                        "SELECT name FROM item WHERE id IN (:ids)",
                        Map.of("ids", List.of(keys.getKey(), 7)),
                        String.class));
    }

    @Test
    void aFailedBatchIsTranslatedAndLeavesNothing() {
        String insert = "INSERT INTO item (name, price) VALUES (?, ?)";
        assertArrayEquals(new int[] {1, 1}, jdbc.batchUpdate(insert, List.of(new Object[] {"a", null}, new Object[] {
            "b", 2
        })));
        assertThrows(
                DuplicateKeyException.class,
                () -> jdbc.batchUpdate(insert, List.of(new Object[] {"c", 1}, new Object[] {"a", 1})));
        assertEquals(List.of("a", "b"), names());
    }

    @Test
    void translatesErrors() {
        assertThrows(BadSqlGrammarException.class, () -> jdbc.execute("SELECT absent FROM item"));
        assertThrows(DataIntegrityViolationException.class, () -> add(null));
        assertThrows(DataIntegrityViolationException.class, () -> add("far too long"));
        assertThrows(
                QueryTimeoutException.class, () -> jdbc.execute("SET statement_timeout = 20; SELECT pg_sleep(60)"));
    }

    @Test
    void aNestedTransactionRollsBackAlone() {
        TransactionTemplate nested = transaction(TransactionDefinition.PROPAGATION_NESTED);
        transaction(TransactionDefinition.PROPAGATION_REQUIRED).executeWithoutResult(outer -> {
            add("kept");
            assertThrows(
                    DuplicateKeyException.class,
                    () -> nested.executeWithoutResult(inner -> {
                        add("undone");
                        add("kept");
                    }));
            add("later");
        });
        assertEquals(List.of("kept", "later"), names());
    }

    @Test
    void aConcurrentUpdateIsALockingFailure() {
        add("a");
        TransactionTemplate repeatable = transaction(TransactionDefinition.PROPAGATION_REQUIRED);
        repeatable.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
        assertThrows(
                PessimisticLockingFailureException.class,
                () -> repeatable.executeWithoutResult(first -> {
                    names();
                    transaction(TransactionDefinition.PROPAGATION_REQUIRES_NEW)
                            .executeWithoutResult(second -> jdbc.update("UPDATE item SET price = 1"));
                    jdbc.update("UPDATE item SET price = 2");
                }));
    }

    @Test
    void fillsARowSetFromTheResultMetadata() {
        add("a");
        SqlRowSet set = jdbc.queryForRowSet("SELECT * FROM item");
        assertTrue(set.last());
        assertEquals("a", set.getString("name"));
    }

    private TransactionTemplate transaction(int propagation) {
        TransactionTemplate template = new TransactionTemplate(new JdbcTransactionManager(source));
        template.setPropagationBehavior(propagation);
        return template;
    }

    private void add(String name) {
        jdbc.update("INSERT INTO item (name) VALUES (?)", name);
    }

    private List<String> names() {
        return jdbc.queryForList("SELECT name FROM item ORDER BY id", String.class);
    }
}
