package io.skein.core.source;

import io.skein.core.catalog.QualifiedName;
import io.skein.core.function.ScalarFunction;
import io.skein.core.function.Signature;
import io.skein.core.function.SqlFunction;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The external tables and the functions that one open database has besides its catalog. None of them is stored. */
public final class Externals {
    private static final String SYSTEM_SCHEMA = "pg_catalog";

    private final Map<QualifiedName, ExternalTable> tables = new ConcurrentHashMap<>();
    private final Map<String, ExternalFunction> tableFunctions = new ConcurrentHashMap<>();
    private volatile @Nullable Supplier<Map<QualifiedName, ExternalTable>> pending;
    private final Map<String, List<SqlFunction>> functions = new ConcurrentHashMap<>();
    private volatile Function<String, List<SqlFunction>> catalogFunctions = name -> List.of();
    private final AtomicLong version = new AtomicLong();

    /** Rises with each change, after it has been made. */
    public long version() {
        return version.get();
    }

    /** Adds a table, or replaces the one of that name. A stored relation of the same name hides it. */
    public void putTable(QualifiedName name, ExternalTable table) {
        tables.put(name, table);
        version.incrementAndGet();
    }

    /** Adds tables that are made only when a name is first looked for here, which keeps them out of start-up. */
    public void putTablesOnDemand(Supplier<Map<QualifiedName, ExternalTable>> maker) {
        pending = maker;
    }

    /** Returns whether there was such a table. */
    public boolean removeTable(QualifiedName name) {
        boolean removed = tables.remove(name) != null;
        version.incrementAndGet();
        return removed;
    }

    public Map<QualifiedName, ExternalTable> tables() {
        Supplier<Map<QualifiedName, ExternalTable>> maker = pending;
        if (maker != null) {
            maker.get().forEach(tables::putIfAbsent);
            pending = null;
        }
        return Collections.unmodifiableMap(tables);
    }

    /** The full name of a table. One without a schema is looked for in {@code pg_catalog} and then along the path. */
    public @Nullable QualifiedName resolve(@Nullable String schema, String name, List<String> searchPath) {
        Stream<String> schemas =
                schema == null ? Stream.concat(Stream.of(SYSTEM_SCHEMA), searchPath.stream()) : Stream.of(schema);
        return schemas.map(candidate -> new QualifiedName(candidate, name))
                .filter(tables()::containsKey)
                .findFirst()
                .orElse(null);
    }

    /** Adds a scalar function, or replaces the one with the same name and parameters. */
    public void putFunction(ScalarFunction function) {
        Signature signature = function.signature();
        functions.merge(
                signature.name(),
                List.of(function),
                (known, added) -> Stream.concat(
                                known.stream()
                                        .filter(other ->
                                                !other.signature().parameters().equals(signature.parameters())),
                                added.stream())
                        .toList());
        version.incrementAndGet();
    }

    /** The overloads of a name, which may be none. */
    public List<SqlFunction> functions(String name) {
        List<SqlFunction> added = functions.get(name);
        return added != null ? added : catalogFunctions.apply(name);
    }

    /** Says where to find the built-in functions that read this database's catalog. */
    public void setCatalogFunctions(Function<String, List<SqlFunction>> overloads) {
        catalogFunctions = overloads;
    }

    public void putTableFunction(String name, ExternalFunction function) {
        tableFunctions.put(name, function);
        version.incrementAndGet();
    }

    public @Nullable ExternalFunction tableFunction(String name) {
        return tableFunctions.get(name);
    }
}
