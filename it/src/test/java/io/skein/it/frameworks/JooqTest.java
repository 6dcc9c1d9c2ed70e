package io.skein.it.frameworks;

import static io.skein.it.frameworks.JooqSamples.AUTHOR;
import static io.skein.it.frameworks.JooqSamples.BOOK;
import static io.skein.it.frameworks.JooqSamples.ID;
import static io.skein.it.frameworks.JooqSamples.NAME;
import static io.skein.it.jdbc.Queries.execute;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.skein.it.postgres.PostgresServer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Query;
import org.jooq.ResultQuery;
import org.jooq.SQLDialect;
import org.jooq.Table;
import org.jooq.exception.IntegrityConstraintViolationException;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.Test;

class JooqTest extends OnEachKindOfThread {
    static {
        System.setProperty("org.jooq.no-logo", "true");
        System.setProperty("org.jooq.no-tips", "true");
    }

    @Test
    void theSamplesGiveWhatPostgresGives() throws SQLException {
        List<Query> queries = new ArrayList<>();
        JooqSamples.values()
                .forEach(value -> queries.add(DSL.select(value).from(BOOK).orderBy(ID)));
        JooqSamples.aggregates().forEach(value -> queries.add(DSL.select(value).from(BOOK)));
        Stream.of(JooqSamples.queries(), JooqSamples.changes(), JooqSamples.definitions())
                .forEach(queries::addAll);
        try (Connection ours = source.getConnection();
                Connection theirs = PostgresServer.shared().connect()) {
            DSLContext skein = withTables(ours);
            DSLContext postgres = withTables(theirs);
            for (Query query : queries) {
                assertEquals(outcome(postgres, query), outcome(skein, query), () -> skein.render(query));
            }
        }
    }

    @Test
    void batchesAndRollsBack() throws SQLException {
        try (Connection connection = source.getConnection()) {
            DSLContext skein = withTables(connection);
            Query insert = skein.insertInto(AUTHOR, NAME).values((String) null);
            assertArrayEquals(
                    new int[] {1, 1}, skein.batch(insert).bind("x").bind("y").execute());
            assertThrows(
                    IntegrityConstraintViolationException.class,
                    () -> skein.transaction(inside -> {
                        inside.dsl().insertInto(AUTHOR, NAME).values("z").execute();
                        inside.dsl().insertInto(AUTHOR, NAME).values("x").execute();
                    }));
            assertEquals(5, skein.fetchCount(AUTHOR));
        }
    }

    @Test
    void readsTablesAndKeysFromTheMetadata() throws SQLException {
        try (Connection connection = source.getConnection()) {
            Table<?> book = withTables(connection).meta().getTables("book").get(0);
            assertEquals(
                    List.of("id", "author", "title", "price", "day", "at", "tags"),
                    Stream.of(book.fields()).map(Field::getName).toList());
            assertEquals("id", book.getPrimaryKey().getFields().get(0).getName());
            assertEquals(
                    "author", book.getReferences().get(0).getKey().getTable().getName());
        }
    }

    private static DSLContext withTables(Connection connection) throws SQLException {
        execute(connection, JooqSamples.SCHEMA);
        return DSL.using(connection, SQLDialect.POSTGRES);
    }

    private static String outcome(DSLContext context, Query query) {
        return query instanceof ResultQuery<?> rows
                ? context.fetch(rows).formatCSV()
                : Integer.toString(context.execute(query));
    }
}
