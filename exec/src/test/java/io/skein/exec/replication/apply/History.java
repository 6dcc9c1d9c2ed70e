package io.skein.exec.replication.apply;

import static io.skein.exec.replication.apply.Pgoutput.row;

import io.skein.exec.replication.apply.Pgoutput.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A seeded publisher: overlapping transactions under row locks, their stream, and the tables after each commit. */
final class History {
    static final String SCHEMA = """
            CREATE TABLE keyed (id int PRIMARY KEY, v int, doc text);
            CREATE INDEX ON keyed (v);
            CREATE TABLE bag (id int, v int, doc text);
            CREATE TABLE parted (id int, v int, doc text) PARTITION BY RANGE (v);
            CREATE TABLE low PARTITION OF parted FOR VALUES FROM (0) TO (3);
            CREATE TABLE high (doc text, v int, id int);
            ALTER TABLE parted ATTACH PARTITION high DEFAULT;
            CREATE INDEX ON parted (id)""";

    /** Changes with every change to a row. */
    static final String DIGEST = "SELECT count(*), coalesce(sum(id * 1009::bigint + v * 101 + length(doc)), 0)"
            + " FROM (SELECT * FROM keyed UNION ALL SELECT * FROM bag UNION ALL SELECT * FROM parted) t";

    private static final Table KEYED = Table.of("keyed", "*id", "v", "doc");
    private static final Table BAG = Table.of("bag", "*id", "*v", "*doc");
    static final List<Table> TABLES = List.of(KEYED, BAG, Table.of("parted", "*id", "v", "doc"));

    final Pgoutput stream = new Pgoutput();

    /** By the end of each commit. */
    final Map<Long, String> digests = new HashMap<>();

    private final Random random;
    private final boolean hasBulk;
    private final List<Row> committed = new ArrayList<>();
    private final List<Open> streamed = new ArrayList<>();
    private final Deque<Integer> freedKeys = new ArrayDeque<>();
    private int lastNumber;

    /** One version of a row. */
    private static final class Row {
        final Table table;
        final int id;
        final int v;
        final String doc;

        /** The transaction that has replaced or deleted it. */
        Open ender;

        Row(Table table, int id, int v, String doc) {
            this.table = table;
            this.id = id;
            this.v = v;
            this.doc = doc;
        }

        List<Object> identity() {
            return table.equals(BAG) ? row(id, v, doc) : row(id, null, null);
        }
    }

    private record Savepoint(int xid, int added, int ended) {}

    private final class Open {
        final int xid = ++lastNumber;
        final List<Row> added = new ArrayList<>();
        final List<Row> ended = new ArrayList<>();
        final Deque<Savepoint> savepoints = new ArrayDeque<>();
        final Set<Table> touched = new HashSet<>();
        final Set<Table> truncated = new HashSet<>();
        boolean begun;

        void end(Row row) {
            row.ender = this;
            ended.add(row);
        }

        void undo(int keptAdded, int keptEnded) {
            ended.subList(keptEnded, ended.size()).forEach(row -> row.ender = null);
            ended.subList(keptEnded, ended.size()).clear();
            added.subList(keptAdded, added.size()).clear();
        }
    }

    History(long seed, boolean streams) {
        random = new Random(seed);
        hasBulk = seed % 4 == 0;
        stream.begin();
        TABLES.forEach(stream::describe);
        commit(new Open(), stream::commit);
        for (int step = 0; step < 120; step++) {
            if (!streams || random.nextInt(3) == 0) {
                smallTransactions();
            } else {
                advanceStream();
            }
        }
    }

    List<String> rowsOf(Table table) {
        return committed.stream()
                .filter(row -> row.table.equals(table))
                .map(row -> row.id + "," + row.v + "," + row.doc)
                .sorted()
                .toList();
    }

    private void smallTransactions() {
        for (int left = random.nextInt(3); left >= 0; left--) {
            Open transaction = new Open();
            stream.begin();
            changeSome(transaction, random.nextInt(4));
            commit(transaction, stream::commit);
        }
    }

    private void advanceStream() {
        if (streamed.size() < 7 && (streamed.isEmpty() || random.nextInt(3) == 0)) {
            streamed.add(new Open());
        }
        Open transaction = streamed.get(random.nextInt(streamed.size()));
        int choice = transaction.begun ? random.nextInt(12) : Integer.MAX_VALUE;
        if (choice < 2) {
            streamed.remove(transaction);
            commit(transaction, () -> stream.commitStream(transaction.xid));
        } else if (choice < 3) {
            streamed.remove(transaction);
            transaction.undo(0, 0);
            stream.abort(transaction.xid, transaction.xid);
        } else if (choice < 6 && !transaction.savepoints.isEmpty()) {
            Savepoint savepoint = transaction.savepoints.pop();
            transaction.undo(savepoint.added, savepoint.ended);
            stream.abort(transaction.xid, savepoint.xid);
        } else {
            block(transaction);
        }
    }

    private void block(Open transaction) {
        stream.startBlock(transaction.xid, !transaction.begun);
        transaction.begun = true;
        TABLES.forEach(stream::describe);
        for (int part = random.nextInt(3); part > 0; part--) {
            if (random.nextInt(3) == 0) {
                transaction.savepoints.push(
                        new Savepoint(++lastNumber, transaction.added.size(), transaction.ended.size()));
            }
            stream.within(transaction.savepoints.isEmpty() ? transaction.xid : transaction.savepoints.element().xid);
            changeSome(transaction, random.nextInt(30));
        }
        stream.stopBlock();
    }

    private void changeSome(Open transaction, int changes) {
        if (hasBulk && random.nextInt(30) == 0 && !isHeld(KEYED, transaction, other -> other.truncated)) {
            transaction.touched.add(KEYED);
            IntStream.range(0, 9000).forEach(i -> insert(transaction, KEYED));
        }
        for (int i = 0; i < changes; i++) {
            Table table = TABLES.get(random.nextInt(TABLES.size()));
            if (!isHeld(table, transaction, other -> other.truncated)) {
                transaction.touched.add(table);
                change(transaction, table);
            }
        }
    }

    private void change(Open transaction, Table table) {
        List<Row> source = random.nextBoolean() ? committed : transaction.added;
        Row old = source.isEmpty() ? null : source.get(random.nextInt(source.size()));
        int choice = random.nextInt(60);
        if (choice == 0 && !isHeld(table, transaction, other -> other.touched)) {
            truncate(transaction, table);
        } else if (old == null || old.ender != null || !old.table.equals(table)) {
            insert(transaction, table);
        } else if (choice < 20) {
            transaction.end(old);
            stream.delete(table, old.identity().toArray());
        } else {
            update(transaction, old, choice < 35 ? newKey(table) : old.id);
        }
    }

    private void insert(Open transaction, Table table) {
        Row row = new Row(table, newKey(table), random.nextInt(5), newDocument());
        transaction.added.add(row);
        stream.insert(table, row.id, row.v, row.doc);
    }

    private void update(Open transaction, Row old, int id) {
        boolean keepsDocument = random.nextBoolean();
        Row row = new Row(old.table, id, random.nextInt(5), keepsDocument ? old.doc : newDocument());
        transaction.end(old);
        transaction.added.add(row);
        List<Object> values = row(id, row.v, keepsDocument ? Pgoutput.UNCHANGED : row.doc);
        if (id == old.id && !old.table.equals(BAG)) {
            stream.update(old.table, values.toArray());
        } else {
            stream.updateFrom(old.table, old.identity(), values);
        }
    }

    private void truncate(Open transaction, Table table) {
        transaction.truncated.add(table);
        Stream.concat(committed.stream(), transaction.added.stream())
                .filter(row -> row.table.equals(table) && row.ender == null)
                .forEach(transaction::end);
        stream.truncate(table);
    }

    private void commit(Open transaction, Runnable message) {
        message.run();
        committed.addAll(transaction.added);
        committed.removeIf(row -> row.ender == transaction);
        Set<Integer> given = new HashSet<>();
        transaction.ended.stream().filter(row -> !row.table.equals(BAG)).forEach(row -> given.add(row.id));
        transaction.added.stream().filter(row -> row.ender == null).forEach(row -> given.remove(row.id));
        freedKeys.addAll(given);
        long sum = committed.stream()
                .mapToLong(row -> row.id * 1009L + row.v * 101L + row.doc.length())
                .sum();
        digests.put(stream.endLsn(), committed.size() + "," + sum);
    }

    /** Keys that a commit has freed are taken again, also by transactions that began before it. */
    private int newKey(Table table) {
        if (table.equals(BAG)) {
            return -random.nextInt(3);
        }
        return freedKeys.isEmpty() ? ++lastNumber : freedKeys.removeLast();
    }

    private String newDocument() {
        return "x".repeat(random.nextInt(2000) == 0 ? 9000 : random.nextInt(4));
    }

    private boolean isHeld(Table table, Open asker, Function<Open, Set<Table>> held) {
        return streamed.stream()
                .anyMatch(other -> other != asker && held.apply(other).contains(table));
    }
}
