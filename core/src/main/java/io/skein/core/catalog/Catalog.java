package io.skein.core.catalog;

import io.skein.core.error.SqlState;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.user.DomainType;
import io.skein.core.type.user.UserType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The schemas, relations and subscriptions of a database at one moment. Lists are in the order of creation. */
public final class Catalog {
    private static final AtomicLong VERSIONS = new AtomicLong();

    /** That of a new database: the default schema and nothing in it. */
    public static final Catalog EMPTY = new Catalog(
                    PersistentMap.empty(),
                    PersistentMap.empty(),
                    PersistentMap.empty(),
                    PersistentMap.empty(),
                    PartitionForest.EMPTY,
                    List.of(),
                    Comments.NONE)
            .withSchema(QualifiedName.DEFAULT_SCHEMA);

    private final long version = VERSIONS.incrementAndGet();
    private final PersistentMap<String, Schema> schemas;
    private final PersistentMap<QualifiedName, TypeDefinition> types;
    private final PersistentMap<Long, Relation> byId;
    private final PersistentMap<Long, PersistentMap<Long, Relation>> dependents;
    private final PartitionForest partitions;
    private final List<Subscription> subscriptions;
    private final Comments comments;

    /** Each partition has a copy of its parent's foreign keys, which only the first to ask has to pass over. */
    private final Map<Long, List<Reference>> declaredReferences = new ConcurrentHashMap<>(0);

    /** A foreign key, with the table that has it. */
    public record Reference(TableDefinition table, ForeignKey key) {}

    /** @param overloads its functions and extensions, of which several may have one name */
    private record Schema(
            String name, PersistentMap<String, Relation> relations, PersistentMap<String, List<Relation>> overloads) {
        Schema with(Relation part, boolean present) {
            String key = part.name().name();
            if (!(part instanceof RoutineDefinition || part instanceof ExtensionDefinition)) {
                return new Schema(name, present ? relations.with(key, part) : relations.without(key), overloads);
            }
            List<Relation> others = Lists.without(named(key), other -> other.id() == part.id());
            List<Relation> all = present ? Lists.plus(others, part) : others;
            return new Schema(name, relations, all.isEmpty() ? overloads.without(key) : overloads.with(key, all));
        }

        List<Relation> named(String key) {
            return Objects.requireNonNullElse(overloads.get(key), List.of());
        }
    }

    private Catalog(
            PersistentMap<String, Schema> schemas,
            PersistentMap<QualifiedName, TypeDefinition> types,
            PersistentMap<Long, Relation> byId,
            PersistentMap<Long, PersistentMap<Long, Relation>> dependents,
            PartitionForest partitions,
            List<Subscription> subscriptions,
            Comments comments) {
        this.schemas = schemas;
        this.types = types;
        this.byId = byId;
        this.dependents = dependents;
        this.partitions = partitions;
        this.subscriptions = subscriptions;
        this.comments = comments;
    }

    /** No other catalog has the same, so it can stand for this one in a cache's key. */
    public long version() {
        return version;
    }

    public boolean hasSchema(String schema) {
        return schemas.get(schema) != null;
    }

    /** In the order of their names. */
    public List<String> schemas() {
        return schemas.values().map(Schema::name).sorted().toList();
    }

    public Optional<Relation> find(QualifiedName name) {
        Schema schema = schemas.get(name.schema());
        return Optional.ofNullable(schema == null ? null : schema.relations.get(name.name()));
    }

    public Optional<Relation> find(long id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** The functions of a name. */
    public List<RoutineDefinition> routines(QualifiedName name) {
        Schema schema = schemas.get(name.schema());
        return schema == null ? List.of() : Lists.only(schema.named(name.name()), RoutineDefinition.class);
    }

    public Optional<ExtensionDefinition> extension(String name) {
        return schemas.values()
                .flatMap(schema -> Lists.only(schema.named(name), ExtensionDefinition.class).stream())
                .findFirst();
    }

    public Comments comments() {
        return comments;
    }

    /** Sets a comment, or with null removes it. */
    public Catalog withComment(Comments.Subject subject, @Nullable String text) {
        return with(comments.with(subject, text));
    }

    private Catalog with(Comments changed) {
        return changed == comments
                ? this
                : new Catalog(schemas, types, byId, dependents, partitions, subscriptions, changed);
    }

    public Optional<TypeDefinition> findType(QualifiedName name) {
        return Optional.ofNullable(types.get(name));
    }

    /** The type that the entry with this id defines, if there is one. That of a view's rows is found only by binding it. */
    public Optional<SqlType> type(long id) {
        Relation entry = byId.get(id);
        if (entry instanceof TableDefinition table) {
            return Optional.of(table.rowType());
        }
        return entry instanceof TypeDefinition definition ? Optional.of(definition.type()) : Optional.empty();
    }

    /** The definition of a domain that is known to exist. */
    public DomainDefinition domain(DomainType domain) {
        return (DomainDefinition) Objects.requireNonNull(byId.get(domain.id()));
    }

    /** True promises that no user type differs between the two; false promises nothing. */
    @SuppressWarnings("ReferenceEquality") // Each change of a type makes a new map.
    public boolean hasTypesOf(Catalog other) {
        return types == other.types;
    }

    /** The tables and types whose values contain those of a user type, at any depth. */
    public List<Relation> holdersOf(long typeId) {
        return directHoldersOf(typeId)
                .flatMap(holder -> Stream.concat(Stream.of(holder), holdersOf(holder.id()).stream()))
                .distinct()
                .toList();
    }

    private Stream<Relation> directHoldersOf(long typeId) {
        return dependentsOf(typeId).stream()
                .filter(dependent -> dependent.heldTypes().contains(typeId));
    }

    /** Whether there is such a relation, and it goes with a session. */
    public boolean isTemporary(long id) {
        Relation relation = byId.get(id);
        return relation != null && relation.name().isTemporary();
    }

    /** A table that is known to exist. */
    public TableDefinition table(long id) {
        return (TableDefinition) Objects.requireNonNull(byId.get(id));
    }

    /** All of them, indexes and types included. */
    public List<Relation> relations() {
        return inOrder(byId);
    }

    /** Those of a schema that exists, indexes and types included. */
    public List<Relation> relationsIn(String schema) {
        Schema found = Objects.requireNonNull(schemas.get(schema));
        return Stream.of(
                        found.relations.values(),
                        found.overloads.values().flatMap(List::stream),
                        types.values().filter(type -> type.name().schema().equals(schema)))
                .<Relation>flatMap(each -> each)
                .sorted(Comparator.comparingLong(Relation::id))
                .toList();
    }

    /** The views that use a relation, the tables and types whose parts do, and the sequences that it owns. */
    public List<Relation> dependentsOf(long id) {
        PersistentMap<Long, Relation> found = dependents.get(id);
        return found == null ? List.of() : inOrder(found);
    }

    /** The foreign keys that refer to a table, its own included. */
    public List<Reference> referencesTo(long tableId) {
        List<Reference> references = new ArrayList<>();
        for (Relation dependent : dependentsOf(tableId)) {
            if (dependent instanceof TableDefinition table) {
                table.foreignKeys().stream()
                        .filter(key -> key.referencedTable() == tableId)
                        .forEach(key -> references.add(new Reference(table, key)));
            }
        }
        return references;
    }

    /** The foreign keys that refer to a table's rows: to the table itself, or to one that it is a partition of. */
    public List<Reference> referencesToRowsOf(TableDefinition table) {
        List<Reference> references = referencesTo(table.id());
        ancestorsOf(table).forEach(ancestor -> references.addAll(referencesTo(ancestor.id())));
        return references;
    }

    /** As {@link #referencesToRowsOf}, without the copies that partitions have of their parents' keys. */
    public List<Reference> declaredReferencesToRowsOf(TableDefinition table) {
        List<Reference> references = new ArrayList<>(declaredReferencesTo(table.id()));
        ancestorsOf(table).forEach(ancestor -> references.addAll(declaredReferencesTo(ancestor.id())));
        return references;
    }

    private List<Reference> declaredReferencesTo(long tableId) {
        return declaredReferences.computeIfAbsent(
                tableId,
                id -> referencesTo(id).stream()
                        .filter(reference -> !isInherited(reference))
                        .toList());
    }

    private boolean isInherited(Reference reference) {
        PartitionOf place = reference.table.partitionOf();
        TableDefinition parent = place == null ? null : table(place.parentId());
        return parent != null
                && parent.foreignKeys().stream()
                        .anyMatch(key -> key.copyFor(reference.table, parent).isAlike(reference.key));
    }

    /** A table with its partitions. */
    public PartitionTree treeOf(TableDefinition table) {
        return new PartitionTree(table, partitions.of(table.id()));
    }

    /** The tables that a table is a partition of, the nearest first. */
    public List<TableDefinition> ancestorsOf(TableDefinition table) {
        List<TableDefinition> ancestors = new ArrayList<>(0);
        for (PartitionOf place = table.partitionOf(); place != null; ) {
            TableDefinition parent = table(place.parentId());
            ancestors.add(parent);
            place = parent.partitionOf();
        }
        return ancestors;
    }

    /** A table, followed by those that inherit from it at any depth. One that has two parents is listed once. */
    public List<TableDefinition> withDescendants(TableDefinition table) {
        if (table.children().isEmpty()) {
            return List.of(table);
        }
        Stream<TableDefinition> descendants = table.children().stream()
                .flatMap(id -> find(id).stream())
                .flatMap(child -> withDescendants((TableDefinition) child).stream());
        return Stream.concat(Stream.of(table), descendants).distinct().toList();
    }

    /** Fails if a statement that changes a table's rows would have to change those of its children too. */
    public void requireChildless(TableDefinition table) {
        if (withDescendants(table).size() > 1) {
            requireUnsubscribed(table);
            throw SqlState.FEATURE_NOT_SUPPORTED.error(
                    "changing the children of table \"%s\" through it is not supported; name each table, with ONLY",
                    table.name());
        }
    }

    /** The topmost table above a table, or else the table itself. */
    public TableDefinition rootOf(TableDefinition table) {
        List<TableDefinition> ancestors = ancestorsOf(table);
        return ancestors.isEmpty() ? table : ancestors.get(ancestors.size() - 1);
    }

    /** The partitions of a table's {@linkplain #rootOf root}. A change to any makes another instance. */
    public Partitions familyOf(TableDefinition table) {
        return partitions.of(rootOf(table).id());
    }

    public List<Subscription> subscriptions() {
        return subscriptions;
    }

    public Optional<Subscription> subscription(long id) {
        return subscriptions.stream().filter(each -> each.id() == id).findFirst();
    }

    public Optional<Subscription> subscription(String name) {
        return subscriptions.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    /** A subscription that writes some of a table's rows: to the table itself, to one above it or to a partition. */
    public Optional<Subscription> subscriptionFeeding(TableDefinition table) {
        if (subscriptions.isEmpty()) {
            return Optional.empty();
        }
        return Stream.concat(ancestorsOf(table).stream(), treeOf(table).tables().stream())
                .flatMap(relative -> subscriptions.stream().filter(each -> each.feeds(relative.id())))
                .findFirst();
    }

    /** Fails if a subscription writes any rows of a table that a local statement is about to change. */
    public void requireUnsubscribed(TableDefinition table) {
        withDescendants(table)
                .forEach(each -> subscriptionFeeding(each).ifPresent(subscription -> {
                    throw SqlState.READ_ONLY_SQL_TRANSACTION.error(
                            "table \"%s\" is read-only, because %s replicates into it; make the change on the publisher",
                            table.name(), subscription);
                }));
    }

    /** Adds a subscription, in place of any with the same id. */
    public Catalog with(Subscription subscription) {
        List<Subscription> more = Stream.concat(
                        withoutSubscription(subscription.id()).subscriptions.stream(), Stream.of(subscription))
                .sorted(Comparator.comparingLong(Subscription::id))
                .toList();
        return new Catalog(schemas, types, byId, dependents, partitions, more, comments);
    }

    public Catalog withoutSubscription(long id) {
        List<Subscription> fewer =
                subscriptions.stream().filter(each -> each.id() != id).toList();
        return new Catalog(schemas, types, byId, dependents, partitions, fewer, comments);
    }

    public Catalog withSchema(String schema) {
        PersistentMap<String, Schema> more = hasSchema(schema)
                ? schemas
                : schemas.with(schema, new Schema(schema, PersistentMap.empty(), PersistentMap.empty()));
        return new Catalog(more, types, byId, dependents, partitions, subscriptions, comments);
    }

    public Catalog withoutSchema(String schema) {
        return new Catalog(
                schemas.without(schema),
                types,
                byId,
                dependents,
                partitions,
                subscriptions,
                comments.with(Comments.Subject.ofSchema(schema), null));
    }

    /**
     * Adds a table with its indexes, a view, a sequence or a type, in place of any with the same id. A column carries a
     * snapshot of its type, so this also keeps each such snapshot up to date.
     */
    public Catalog with(Relation relation) {
        Catalog result = replacing(relation.heldTypes().isEmpty() ? relation : relation.retyped(this::current));
        for (Relation holder : directHoldersOf(relation.id()).toList()) {
            result = result.with(holder);
        }
        return result;
    }

    /** A type with the latest snapshot of the user type that it is, or is an array of. */
    public SqlType current(SqlType known) {
        UserType user = UserType.within(known);
        SqlType latest = user == null ? null : type(user.id()).orElse(null);
        if (latest == null) {
            return known;
        }
        return known instanceof ArrayType ? ArrayType.of(latest) : latest;
    }

    private Catalog replacing(Relation relation) {
        Catalog rest = removing(relation.id());
        PersistentMap<Long, Relation> ids = rest.byId;
        PersistentMap<String, Schema> names = rest.schemas;
        for (Relation part : relation.parts()) {
            ids = ids.with(part.id(), part);
            names = changed(names, part, true);
        }
        return new Catalog(
                names,
                relation instanceof TypeDefinition type ? rest.types.with(type.name(), type) : rest.types,
                ids,
                rest.linked(relation, users -> users.with(relation.id(), relation)),
                rest.partitions.with(relation, ids),
                subscriptions,
                comments.following(byId.get(relation.id()), relation));
    }

    /** Removes a table with its indexes, a view, a sequence or a type. What depends on it stays. */
    public Catalog without(long id) {
        return removing(id).with(comments.without(id));
    }

    private Catalog removing(long id) {
        Relation relation = byId.get(id);
        if (relation == null) {
            return this;
        }
        PersistentMap<Long, Relation> ids = byId;
        PersistentMap<String, Schema> names = schemas;
        for (Relation part : relation.parts()) {
            ids = ids.without(part.id());
            names = changed(names, part, false);
        }
        return new Catalog(
                names,
                relation instanceof TypeDefinition ? types.without(relation.name()) : types,
                ids,
                linked(relation, users -> users.without(id)),
                partitions.without(relation, ids),
                subscriptions,
                comments);
    }

    private static PersistentMap<String, Schema> changed(
            PersistentMap<String, Schema> schemas, Relation part, boolean present) {
        if (part instanceof TypeDefinition) {
            return schemas;
        }
        String name = part.name().schema();
        return schemas.with(name, Objects.requireNonNull(schemas.get(name)).with(part, present));
    }

    private PersistentMap<Long, PersistentMap<Long, Relation>> linked(
            Relation relation, UnaryOperator<PersistentMap<Long, Relation>> change) {
        PersistentMap<Long, PersistentMap<Long, Relation>> links = dependents;
        for (long needed : relation.dependencies()) {
            PersistentMap<Long, Relation> users =
                    change.apply(Objects.requireNonNullElse(links.get(needed), PersistentMap.empty()));
            links = users.isEmpty() ? links.without(needed) : links.with(needed, users);
        }
        return links;
    }

    private static List<Relation> inOrder(PersistentMap<?, Relation> relations) {
        return relations.values().sorted(Comparator.comparingLong(Relation::id)).toList();
    }
}
