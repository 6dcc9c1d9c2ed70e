package io.skein.exec.replication.publisher;

/**
 * The queries that describe publications. They read the catalog's tables alone. Its views and functions, such as
 * {@code pg_publication_tables}, would wait for a migration's locks, and would not show what a snapshot saw.
 */
final class SchemaQueries {
    /**
     * PostgreSQL 14 has neither published schemas nor row filters. A filter that reads a generated column changes with that
     * column's expression, so the expression counts as a listing.
     */
    private static final String LATER_LISTINGS = """
            UNION ALL SELECT c.oid, p.oid, n.oid, false, NULL
                FROM publication p JOIN pg_publication_namespace n ON pnpubid = p.oid JOIN publishable c ON relnamespace = pnnspid
            UNION ALL SELECT prrelid, p.oid, e.oid, true, NULL
                FROM publication p JOIN pg_publication_rel r ON prpubid = p.oid AND prqual IS NOT NULL
                    JOIN pg_depend ON classid = 'pg_publication_rel'::regclass AND objid = r.oid AND refobjid = prrelid
                    JOIN pg_attribute ON attrelid = prrelid AND attnum = refobjsubid AND attgenerated <> ''
                    JOIN pg_attrdef e ON adrelid = prrelid AND adnum = attnum""";

    /**
     * A listing is a reason why a publication has a table. The scope is the listed tables, the partitions below them, and the
     * partitioned tables above them. The columns that later versions added are read through JSON, which makes them optional.
     */
    private static final String SCOPE = """
            WITH RECURSIVE publication AS (SELECT xmin, * FROM pg_publication WHERE pubname = ANY (?::name[])),
            publishable AS NOT MATERIALIZED (
                SELECT oid, relnamespace FROM pg_class WHERE relkind IN ('r', 'p') AND relpersistence = 'p' AND oid >= 16384),
            listing (relid, pubid, ground, direct, attrs) AS (
                SELECT prrelid, p.oid, r.oid, true, translate(to_jsonb(r) ->> 'prattrs', '[],', '')
                    FROM publication p JOIN pg_publication_rel r ON prpubid = p.oid
                UNION ALL SELECT c.oid, p.oid, p.oid, false, NULL FROM publication p, publishable c WHERE puballtables
                %s),
            partition AS (
                SELECT inhrelid, inhparent FROM pg_inherits JOIN pg_partitioned_table ON partrelid = inhparent
                WHERE NOT inhdetachpending),
            below (relid) AS (SELECT relid FROM listing UNION SELECT inhrelid FROM below JOIN partition ON inhparent = relid),
            scope (relid) AS (SELECT relid FROM below UNION SELECT inhparent FROM scope JOIN partition ON inhrelid = relid)
            """;

    /** The types that a type {@code t} is directly built from. */
    private static final String PARTS = """
            (SELECT t.typbasetype UNION ALL SELECT t.typelem
                UNION ALL SELECT rngsubtype FROM pg_range WHERE t.typtype IN ('r', 'm') AND t.oid IN (rngtypid, rngmultitypid)
                UNION ALL SELECT atttypid FROM pg_attribute WHERE attrelid = t.typrelid AND attnum > 0) part (oid)""";

    /** Any change to a catalog row gives it another {@code xmin}, so a sum over those changes whenever the schema may have. */
    private static final String FINGERPRINT = """
            , attribute AS (SELECT attrelid, attnum, atttypid, xmin FROM pg_attribute
                WHERE attrelid = ANY (ARRAY(SELECT relid FROM scope)) AND attnum > 0),
            class AS (SELECT oid, relnamespace, xmin FROM pg_class
                WHERE oid IN (SELECT relid FROM scope UNION SELECT unnest(?::oid[]))),
            used (oid) AS (
                SELECT DISTINCT atttypid FROM attribute WHERE atttypid >= 16384
                UNION SELECT part.oid FROM used JOIN pg_type t USING (oid), LATERAL %s WHERE part.oid >= 16384),
            type AS (SELECT oid, typrelid, typnamespace, t.xmin FROM pg_type t JOIN used USING (oid)),
            seen (id, version) AS (
                SELECT oid::int8, xmin FROM publication
                UNION ALL SELECT ground::int8 << 32 | relid::int8, '0' FROM listing
                UNION ALL SELECT oid::int8, xmin FROM class
                UNION ALL SELECT attrelid::int8 << 16 | attnum, xmin FROM attribute
                UNION ALL SELECT inhrelid::int8, xmin FROM pg_inherits
                    WHERE inhrelid IN (SELECT relid FROM scope UNION SELECT inhparent FROM pg_inherits)
                UNION ALL SELECT indexrelid::int8, xmin FROM pg_index
                    WHERE indisunique AND indrelid IN (SELECT relid FROM scope)
                UNION ALL SELECT oid::int8, xmin FROM pg_constraint WHERE contype = 'n' AND NOT convalidated
                UNION ALL SELECT oid::int8, xmin FROM type
                UNION ALL SELECT e.oid::int8, e.xmin FROM pg_enum e JOIN type ON enumtypid = type.oid
                UNION ALL SELECT attrelid::int8 << 16 | attnum, a.xmin FROM pg_attribute a JOIN type ON attrelid = typrelid
                UNION ALL SELECT oid::int8, xmin FROM pg_namespace
                    WHERE oid IN (SELECT relnamespace FROM class UNION SELECT typnamespace FROM type))
            SELECT count(*) || ':' || coalesce(sum(hashtextextended(version::text, id)), 0) FROM seen""".formatted(PARTS);

    private static final String LISTINGS = """
            SELECT relid, pubid, ground, direct, string_to_array(attrs, ' ')::int[] FROM scope LEFT JOIN listing USING (relid)
            ORDER BY relid, ground""";

    static final String PUBLICATIONS = """
            SELECT oid, pubname, xmin::text::int8, pubviaroot, pubinsert, pubupdate, pubdelete, pubtruncate,
                to_jsonb(p) ->> 'pubgencols' = 's'
            FROM pg_publication p WHERE pubname = ANY (?::name[]) ORDER BY oid""";

    /**
     * Attaching or detaching a table rewrites the rows of all its columns, but never that of {@code ctid}. So if one command
     * wrote both, the table has had its parent from birth. The parents of a parent that is outside the scope count too.
     */
    static final String TABLES = """
            SELECT c.oid, nspname, relname, relnatts, relfilenode, relpersistence = 'p' AS logged, reltoastrelid, relreplident,
                ARRAY(WITH RECURSIVE above (relid) AS (
                        SELECT inhparent FROM pg_inherits WHERE inhrelid = c.oid AND NOT inhdetachpending
                        UNION SELECT inhparent FROM above JOIN pg_inherits ON inhrelid = relid WHERE relid <> ALL (scope))
                    SELECT relid::int8 FROM above ORDER BY relid) AS parents,
                CASE WHEN i.inhrelid IS NOT NULL THEN pg_get_expr(relpartbound, 0) END AS bound,
                i.xmin::text::int8 AS attachment,
                relispartition AND EXISTS (
                    SELECT FROM pg_attribute a JOIN pg_attribute s ON s.attrelid = c.oid AND s.attname = 'ctid'
                    WHERE a.attrelid = c.oid AND a.attnum > 0 AND a.attinhcount > 0 AND a.xmin = s.xmin AND a.cmin = s.cmin
                    OFFSET 0) AS born_attached,
                (SELECT xmin::text::int8 FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid
                    AND refclassid = 'pg_namespace'::regclass LIMIT 1) AS schema_version,
                CASE partstrat WHEN 'r' THEN 'RANGE' WHEN 'l' THEN 'LIST' WHEN 'h' THEN 'HASH' END AS strategy,
                partattrs::int2[]::int[] AS partition_key
            FROM (SELECT ?::oid[]) given (scope), pg_class c JOIN pg_namespace n ON n.oid = relnamespace
                LEFT JOIN pg_inherits i ON relispartition AND inhrelid = c.oid AND NOT inhdetachpending
                LEFT JOIN pg_partitioned_table ON partrelid = c.oid
            WHERE c.oid = ANY (scope)""";

    /** A NOT NULL constraint that is not valid yet says nothing of the older rows. */
    static final String COLUMNS = """
            SELECT attrelid, attnum, attname, atttypid, atttypmod,
                (SELECT collname FROM pg_collation WHERE oid = attcollation AND collname <> 'default'),
                attnotnull AND (attrelid, attnum) NOT IN (
                    SELECT conrelid, conkey[1] FROM pg_constraint WHERE contype = 'n' AND NOT convalidated AND conrelid <> 0),
                xmin::text::int8, CASE WHEN atthasmissing THEN array_to_string(attmissingval, '') END, attgenerated <> ''
            FROM pg_attribute WHERE attrelid = ANY (?::oid[]) AND attnum > 0 AND NOT attisdropped AND attgenerated <> 'v'
            ORDER BY attrelid, attnum""";

    /** A deferrable key may be broken within a transaction, and one WITHOUT OVERLAPS is no unique index. */
    static final String KEYS = """
            SELECT indrelid, indisprimary, indisreplident, (indkey::int2[]::int[])[0:indnkeyatts - 1] FROM pg_index
            WHERE indrelid = ANY (?::oid[]) AND indisunique AND indimmediate AND indisvalid AND NOT indisexclusion
                AND indpred IS NULL AND indexprs IS NULL
            ORDER BY indisprimary DESC, indexrelid""";

    static final String TYPES = """
            WITH RECURSIVE used (oid) AS (
                SELECT unnest(?::oid[]) UNION SELECT part.oid FROM used JOIN pg_type t USING (oid), LATERAL %s)
            SELECT t.oid, nspname, t.typname, t.typtype, t.typbasetype, t.typtypmod, e.oid AS element, t.typdelim, rngsubtype,
                label.*, field.*
            FROM used JOIN pg_type t USING (oid) JOIN pg_namespace n ON n.oid = typnamespace
                LEFT JOIN pg_type e ON e.oid = t.typelem AND e.typarray = t.oid
                LEFT JOIN pg_range ON t.oid IN (rngtypid, rngmultitypid),
                LATERAL (SELECT array_agg(oid::int8) AS label_oids, array_agg(enumlabel::text) AS labels,
                        array_agg(xmin::text::int8) AS label_versions
                    FROM (SELECT xmin, * FROM pg_enum WHERE enumtypid = t.oid ORDER BY enumsortorder) ordered) label,
                LATERAL (SELECT array_agg(attnum::int) AS numbers, array_agg(attname::text) AS names,
                        array_agg(atttypid::int8) AS types, array_agg(atttypmod) AS modifiers
                    FROM (SELECT attnum, attname, atttypid, atttypmod FROM pg_attribute
                        WHERE attrelid = t.typrelid AND attnum > 0 AND NOT attisdropped ORDER BY attnum) ordered) field""".formatted(PARTS);

    static final String EXISTING = "SELECT oid FROM pg_class WHERE oid = ANY (?::oid[])";

    static final int FIRST_WITH_FILTERS = 15;

    private SchemaQueries() {}

    static String fingerprint(int version) {
        return scope(version) + FINGERPRINT;
    }

    /** A row for each listing, and one with nulls for each other table of the scope. */
    static String listings(int version) {
        return scope(version) + LISTINGS;
    }

    private static String scope(int version) {
        return SCOPE.formatted(version >= FIRST_WITH_FILTERS ? LATER_LISTINGS : "");
    }
}
