package io.skein.exec.source.system;

import io.skein.core.catalog.Lists;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.function.registry.TypeNames;
import io.skein.core.type.SqlType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The names and types of the columns of PostgreSQL's catalogs, which a resource lists. */
final class CatalogShapes {
    private static final Map<QualifiedName, Shape> ALL = read();

    record Shape(long oid, List<Column> columns) {}

    /** @param notNull whether it is zero, false or empty where Skein has no value for it */
    record Column(String name, SqlType type, boolean notNull) {}

    private CatalogShapes() {}

    static Map<QualifiedName, Shape> all() {
        return ALL;
    }

    /** PostgreSQL's OID for a catalog, or 0. */
    static long oidOf(QualifiedName name) {
        Shape shape = ALL.get(name);
        return shape == null ? 0 : shape.oid;
    }

    static long oidOf(String catalog) {
        return oidOf(new QualifiedName("pg_catalog", catalog));
    }

    private static Map<QualifiedName, Shape> read() {
        try (InputStream in = Objects.requireNonNull(CatalogShapes.class.getResourceAsStream("catalogs.txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> List.of(line.split("[. ]", -1)))
                    .collect(Collectors.toUnmodifiableMap(
                            words -> new QualifiedName(words.get(0), words.get(1)),
                            words -> new Shape(
                                    Long.parseLong(words.get(2)),
                                    Lists.map(words.subList(3, words.size()), CatalogShapes::column))));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static Column column(String word) {
        int colon = word.indexOf(':');
        boolean notNull = word.endsWith("!");
        return new Column(
                word.substring(0, colon),
                TypeNames.resolve(word.substring(colon + 1, word.length() - (notNull ? 1 : 0)), List.of()),
                notNull);
    }
}
