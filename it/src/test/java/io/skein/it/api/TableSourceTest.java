package io.skein.it.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.skein.Column;
import io.skein.TableSource;
import io.skein.TableSource.Filter;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableSourceTest extends OpenSession {
    private record Sale(int itemId, long quantity) {}

    /** The numbers below 10,000 in ten splits, with a note of what it was asked. It yields all rows whatever the filters. */
    private static class Numbers implements TableSource {
        final AtomicInteger openSplits = new AtomicInteger();
        Set<Integer> columns;
        List<Filter> filters;

        @Override
        public List<Column> columns() {
            return List.of(new Column("n", int.class), new Column("name", String.class));
        }

        @Override
        public long estimatedRows() {
            return 10_000;
        }

        @Override
        public boolean usesFilter(int column, Filter.Operator operator) {
            return column == 0;
        }

        @Override
        public List<Split> splits(Set<Integer> wanted, List<Filter> pushed) {
            columns = wanted;
            filters = pushed;
            openSplits.addAndGet(10);
            return IntStream.range(0, 10).mapToObj(this::split).toList();
        }

        void write(int n, RowWriter rows) throws IOException {
            rows.set(0, n);
            if (n % 2 == 0) {
                rows.set(1, "n" + n);
            }
            rows.endRow();
        }

        private Split split(int number) {
            return new Split() {
                @Override
                public boolean read(RowWriter rows) throws IOException {
                    for (int n = number; n < 10_000; n += 10) {
                        write(n, rows);
                    }
                    return false;
                }

                @Override
                public void close() {
                    openSplits.decrementAndGet();
                }
            };
        }
    }

    @Test
    void recordsAreScannedInParallelAndJoinedWithStoredRows() throws SQLException {
        List<Sale> sales =
                IntStream.range(0, 60_000).mapToObj(n -> new Sale(n % 3, n)).toList();
        database.registerTable("sales", TableSource.ofRecords(Sale.class, sales));
        session.execute(
                "CREATE TABLE item (id int PRIMARY KEY, name text); INSERT INTO item VALUES (0, 'a'), (2, 'c')");
        String sql = "SELECT name || sum(quantity) FROM sales JOIN item ON id = item_id GROUP BY name ORDER BY name";
        assertContains("Parallel Foreign Scan on sales", plan(sql));
        assertEquals(List.of("a599970000", "c600010000"), texts(sql));
        assertEquals(sales, session.list(Sale.class, "TABLE sales ORDER BY quantity"));
    }

    @Test
    void eachScanSeesTheCollectionAsItIsAndPlansFollowItsSize() throws SQLException {
        List<Sale> sales = new ArrayList<>();
        database.registerTable("sales", TableSource.ofRecords(Sale.class, sales));
        session.execute("RESET ALL; CREATE VIEW sold AS SELECT count(*) FROM sales");
        assertEquals(0, number("TABLE sold"));
        assertFalse(plan("TABLE sold").contains("Gather"));
        sales.addAll(Collections.nCopies(200_000, new Sale(1, 1)));
        assertEquals(200_000, number("TABLE sold"));
        assertContains("Gather", plan("TABLE sold"));
    }

    @Test
    void aSourceIsToldTheColumnsAndTheFiltersThatItUses() throws SQLException {
        Numbers numbers = new Numbers();
        database.registerTable("numbers", numbers);
        assertEquals(2, number("SELECT count(*) FROM numbers WHERE n > ? AND 5 >= n", 3));
        assertEquals(Set.of(0), numbers.columns);
        assertEquals(
                Set.of(
                        new Filter(0, Filter.Operator.GREATER, List.of(3)),
                        new Filter(0, Filter.Operator.LESS_OR_EQUAL, List.of(5))),
                Set.copyOf(numbers.filters));
        for (String condition : List.of(
                "n IN (4, 2, NULL, 2, 5000000000)",
                "n = 2 OR n = 4",
                "n = ANY ('{2,4}')",
                "n IN (1 + 1, length(current_date::text) - 6)")) {
            assertEquals(
                    List.of("n2", "n4"),
                    texts("SELECT name FROM numbers WHERE name LIKE 'n%' AND (" + condition + ") ORDER BY 1"));
            assertEquals(List.of(new Filter(0, Filter.Operator.IN, List.of(2, 4))), numbers.filters, condition);
        }
        assertContains("Source Cond: (n = 2)", plan("SELECT * FROM numbers WHERE n = 2"));
        assertEquals(5000, number("SELECT count(name) FROM numbers WHERE n < 5000000000"));
        assertEquals(0, number("SELECT count(*) FROM numbers WHERE n = ?", (Object) null));
        assertEquals(10_000, number("SELECT count(*) FROM numbers"));
        assertEquals(Set.of(), numbers.columns);
    }

    @Test
    void aSourceIsScannedAgainForEachOuterRowAndInTinyBatches() throws SQLException {
        database.registerTable("numbers", new Numbers());
        session.execute("SET debug_batch_size = 7");
        assertEquals(
                List.of("n2", "n4", "n6"),
                texts(
                        "SELECT (SELECT name FROM numbers WHERE n > g AND name > '' ORDER BY n LIMIT 1) FROM generate_series(1, 5, 2) g"));
    }

    @Test
    void everySplitIsClosedHoweverTheStatementEnds() throws SQLException {
        IOException thrown = new IOException("gone");
        Numbers numbers = new Numbers() {
            @Override
            void write(int n, RowWriter rows) throws IOException {
                if (n == 9999) {
                    throw thrown;
                }
                super.write(n, rows);
            }
        };
        database.registerTable("numbers", numbers);
        assertSame(
                thrown,
                assertFails("38000", "table \"numbers\"", () -> number("SELECT sum(n) FROM numbers"))
                        .getCause());
        assertEquals(0, numbers.openSplits.get());
        session.execute("SET max_parallel_workers_per_gather = 0; TABLE numbers LIMIT 1");
        session.query("TABLE numbers").close();
        assertEquals(0, numbers.openSplits.get());
    }

    @Test
    void aSplitThatMisusesItsWriterIsToldWhatWasExpected() throws SQLException {
        assertWritingFails(
                "42804",
                "column \"n\" of table \"bad\" is of type integer: expected Integer",
                rows -> rows.set(0, "1"));
        assertWritingFails("38000", "expected a column from 0 to 1", rows -> rows.set(2, 1));
        assertWritingFails("38000", "expected endRow", rows -> rows.set(0, 1));
    }

    @Test
    void plansFollowRegistrationsAndWritesAreRefused() throws SQLException {
        database.registerTable("t", new Numbers());
        assertEquals(10_000, number("SELECT count(*) FROM t"));
        assertFails("42809", "cannot change", () -> session.execute("DELETE FROM t"));
        for (String statement : List.of("DROP TABLE t", "CREATE INDEX ON t (n)", "COPY t TO STDOUT")) {
            assertFails("42809", "does not store", () -> session.execute(statement));
        }
        database.registerTable("T", TableSource.ofRecords(Sale.class, List.of(new Sale(1, 1))));
        assertEquals(1, number("SELECT count(*) FROM t"));
        assertTrue(database.unregisterTable("public.t"));
        assertFalse(database.unregisterTable("t"));
        assertFails("42P01", "\"t\"", () -> number("SELECT count(*) FROM t"));
        session.execute("CREATE TABLE t ()");
        assertFails("42P07", "already exists", () -> database.registerTable("t", new Numbers()));
        assertFails("3F000", "\"absent\"", () -> database.registerTable("absent.t", new Numbers()));
    }

    @Test
    void aViewThatNamesItsColumnsFollowsThemWhereverTheyAre() throws SQLException {
        record Pair(int a, int b) {}
        record Reversed(int b, int a) {}
        database.registerTable("t", TableSource.ofRecords(Pair.class, List.of(new Pair(1, 2))));
        session.execute("CREATE VIEW named (b, a) AS SELECT a, b FROM t; CREATE VIEW whole AS TABLE t");
        database.registerTable("t", TableSource.ofRecords(Reversed.class, List.of(new Reversed(2, 1))));
        assertEquals(1, number("SELECT b FROM named"));
        assertFails("42P16", "[b, a]", () -> number("SELECT b FROM whole"));
    }

    private void assertWritingFails(String state, String text, Consumer<TableSource.RowWriter> mistake)
            throws SQLException {
        database.registerTable("bad", new Numbers() {
            @Override
            void write(int n, RowWriter rows) {
                mistake.accept(rows);
            }
        });
        assertFails(state, text, () -> session.execute("TABLE bad"));
    }
}
