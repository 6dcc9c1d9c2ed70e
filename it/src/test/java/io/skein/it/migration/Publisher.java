package io.skein.it.migration;

import io.skein.it.generated.Dice;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A session on the publisher. The generator keeps no model of the schema: it picks tables, columns and types from the
 * publisher's catalog, and a statement that PostgreSQL refuses is rolled back.
 */
final class Publisher implements AutoCloseable {
    /** Conditions on {@code pg_class c}, for {@link #table}. */
    static final String ANY = "true";

    static final String PLAIN = "relkind = 'r'";
    static final String TOP = "NOT EXISTS (SELECT FROM pg_inherits WHERE inhrelid = c.oid)";
    static final String CHILDLESS = "NOT EXISTS (SELECT FROM pg_inherits WHERE inhparent = c.oid)";
    static final String ALONE = PLAIN + " AND " + TOP + " AND " + CHILDLESS;

    /** There are few names, so that a new object often gets the name of an old one. */
    private static final List<String> TABLE_NAMES = names("t", 24, "\"T \"\"0\"");

    private static final List<String> COLUMN_NAMES = names("c", 8, "\"C 0\"", "\"order\"");
    private static final List<String> TYPE_NAMES = names("y", 10, "\"Y 0\"");

    /** A published table, with its published columns and its row filter. */
    record Published(Table table, List<String> columns, String filter) {
        String rows() {
            return table.ownRows() + " WHERE " + filter;
        }
    }

    private final Connection connection;
    private final Dice dice;
    private final List<String> transcript;

    Publisher(String url, Dice dice, List<String> transcript) throws SQLException {
        this.connection = DriverManager.getConnection(url);
        this.dice = dice;
        this.transcript = transcript;
        query("SET TimeZone = 'UTC'");
    }

    int version() throws SQLException {
        return connection.getMetaData().getDatabaseMajorVersion();
    }

    /** Runs a statement, and notes it for the report of a failure. */
    void run(String format, Object... arguments) throws SQLException {
        String sql = format.formatted(arguments);
        transcript.add(sql + ";");
        Answer.of(connection, sql);
    }

    Answer query(String format, Object... arguments) throws SQLException {
        return Answer.of(connection, format.formatted(arguments));
    }

    /** One of the values that a query returns. */
    String pick(String format, Object... arguments) throws SQLException {
        return pick(query(format, arguments).firstColumn().stream().sorted().toList());
    }

    <T> T pick(List<T> choices) {
        if (choices.isEmpty()) {
            throw new Action.Inapplicable();
        }
        return dice.pick(choices);
    }

    Table table(String condition) throws SQLException {
        return pick(tables(condition));
    }

    List<Table> tables(String condition) throws SQLException {
        return query("""
                SELECT relnamespace::regnamespace, quote_ident(relname), relkind, attname
                FROM pg_class c JOIN pg_attribute ON attrelid = c.oid AND attname ~ '^id[0-9]*$'
                WHERE c.oid >= 16384 AND relkind IN ('r', 'p') AND %s ORDER BY relname
                """, condition).rows().stream()
                .map(row -> new Table(row.get(0), row.get(1), row.get(2).equals("p"), row.get(3)))
                .toList();
    }

    /** Of a table or a composite type: the columns that can be written, other than the id and the stamp. */
    List<Column> columns(Object relation) throws SQLException {
        return query("""
                SELECT quote_ident(attname), format_type(atttypid, atttypmod), attnotnull FROM pg_attribute
                WHERE attrelid = '%s'::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
                    AND attname !~ '^(id[0-9]*|stamp)$' ORDER BY attnum
                """, relation).rows().stream()
                .map(row -> new Column(row.get(0), row.get(1), row.get(2).equals("t")))
                .toList();
    }

    Column column(Object relation) throws SQLException {
        return pick(columns(relation));
    }

    /** The generated types of some kinds: {@code e} for enums, {@code d} for domains and {@code c} for composites. */
    List<String> types(String kinds) throws SQLException {
        return query("""
                SELECT oid::regtype FROM pg_type t WHERE typname ~* '^y' AND typtype::text ~ '[%s]'
                    AND typnamespace <> 'information_schema'::regnamespace ORDER BY typname
                """, kinds).firstColumn();
    }

    List<Published> published() throws SQLException {
        // Row filters and column lists came with PostgreSQL 15.
        String listed = version() >= 15 ? "attname = ANY (attnames)" : "true";
        String filter = version() >= 15 ? "coalesce(rowfilter, 'true')" : "'true'";
        List<Published> published = new ArrayList<>();
        for (List<String> row : query("""
                SELECT schemaname, quote_ident(tablename), relkind, min(attname::text) FILTER (WHERE attname ~ '^id'),
                    string_agg(quote_ident(attname), ',' ORDER BY attnum), %s
                FROM (SELECT DISTINCT * FROM pg_publication_tables) members
                JOIN pg_class c ON relname = tablename AND relnamespace::regnamespace::text = schemaname
                JOIN pg_attribute ON attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' AND %s
                WHERE tablename NOT IN ('ledger', 'journal') GROUP BY 1, 2, 3, 6 ORDER BY 2
                """, filter + "::text", listed).rows()) {
            Table table = new Table(row.get(0), row.get(1), row.get(2).equals("p"), row.get(3));
            published.add(new Published(table, List.of(row.get(4).split(",")), row.get(5)));
        }
        return published;
    }

    String schema() throws SQLException {
        return pick("SELECT nspname FROM pg_namespace WHERE nspname ~ '^(public|s[0-9])$'");
    }

    String newTableName() throws SQLException {
        return unused(TABLE_NAMES, "SELECT quote_ident(relname) FROM pg_class WHERE oid >= 16384");
    }

    String newColumnName(Object relation) throws SQLException {
        return unused(
                COLUMN_NAMES,
                "SELECT quote_ident(attname) FROM pg_attribute WHERE attrelid = '" + relation + "'::regclass");
    }

    String newTypeName() throws SQLException {
        return unused(TYPE_NAMES, "SELECT quote_ident(typname) FROM pg_type WHERE oid >= 16384");
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private String unused(List<String> names, String usedNames) throws SQLException {
        List<String> used = query(usedNames).firstColumn();
        return pick(names.stream().filter(name -> !used.contains(name)).limit(3).toList());
    }

    private static List<String> names(String prefix, int count, String... awkward) {
        return Stream.concat(Stream.of(awkward), IntStream.rangeClosed(1, count).mapToObj(i -> prefix + i))
                .toList();
    }
}
