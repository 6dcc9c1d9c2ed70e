package io.skein.exec.command.ddl;

import io.skein.core.catalog.CompositeDefinition;
import io.skein.core.catalog.DomainDefinition;
import io.skein.core.catalog.EnumDefinition;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.Mirror;
import io.skein.core.catalog.PublishedSchema;
import io.skein.core.catalog.PublishedType;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.TypeDefinition;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.user.EnumLabels;
import io.skein.core.type.user.UserType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a local type for each enum, domain and composite type that a subscription's tables hold. Domains get no constraints.
 *
 * <p>A local type is changed in place if its stored values keep their meaning. Otherwise a new type takes over its name, and the
 * columns must move to that. A type that the user has made under the same name is used for as long as it fits, and never dropped.
 */
public final class MirroredTypes {
    private static final Set<String> SYSTEM_SCHEMAS = Set.of("pg_catalog", "information_schema");

    private final Workspace workspace;
    private final Mirror before;
    private final PublishedSchema now;
    private final MirroredTypeNames names;

    /** By OID, the ids of the local types that may go on standing for the publisher's. */
    private final Map<Long, Long> candidates = new HashMap<>();

    /** By OID, the ids of the local types that stand for the publisher's now. */
    private final Map<Long, Long> current = new HashMap<>();

    private final Set<Long> made;

    /** The ids of the local types that have stood, until now, for types that the publisher still has. */
    private final Set<Long> formerIds = new HashSet<>();

    public MirroredTypes(Workspace workspace, Mirror before, PublishedSchema now) {
        this.workspace = workspace;
        this.before = before;
        this.now = now;
        this.names = new MirroredTypeNames(workspace, now);
        this.made = new HashSet<>(before.types().values());
    }

    /** Creates, alters and renames the local types. It comes before any change to the tables. */
    public void follow() {
        List<PublishedType> types = now.types().values().stream()
                .filter(MirroredTypes::needsDefinition)
                .toList();
        // A type may have taken the name of another that was renamed, so OIDs are matched before any name.
        types.forEach(type -> propose(type, knownAs(type.oid())));
        formerIds.addAll(candidates.values());
        types.forEach(
                type -> propose(type, workspace.catalog().findType(type.name()).orElse(null)));
        types.forEach(this::idOf);
        names.assign(current, made);
    }

    /** The local type for a column. One that has been made anew does not equal the old one. */
    public SqlType typeOf(long oid, int modifier) {
        PublishedType type = now.type(oid);
        if (needsDefinition(type)) {
            long id = idOf(type);
            return workspace.catalog().type(id).orElseThrow();
        }
        if (type.shape() instanceof PublishedType.Array array) {
            return ArrayType.of(typeOf(array.element(), modifier));
        }
        return type.shape() instanceof PublishedType.Domain domain
                ? typeOf(domain.base(), domain.modifier())
                : BaseTypes.of(type, modifier);
    }

    /** Whether a local type, or its element, has stood for one of the publisher's and could not be changed with it. */
    public boolean isSuperseded(SqlType local) {
        UserType user = UserType.within(local);
        return user != null && formerIds.contains(user.id()) && !current.containsValue(user.id());
    }

    /** Drops the types that the changed tables no longer need, and returns what {@link Mirror#types} is to be. */
    public Map<Long, Long> finish() {
        Map<Long, Long> kept = new TypeRetirement(workspace, before, now, current).run();
        current.forEach((oid, id) -> kept.compute(oid, (key, old) -> made.contains(id) ? id : old));
        names.assign(current, made);
        return kept;
    }

    private static boolean needsDefinition(PublishedType type) {
        return !SYSTEM_SCHEMAS.contains(type.name().schema())
                && (type.shape() instanceof PublishedType.Enumeration
                        || type.shape() instanceof PublishedType.Domain
                        || type.shape() instanceof PublishedType.Composite);
    }

    private @Nullable TypeDefinition knownAs(long oid) {
        Long id = before.types().get(oid);
        if (id != null) {
            return (TypeDefinition) workspace.catalog().find(id).orElse(null);
        }
        PublishedType old = before.schema().types().get(oid);
        return old == null ? null : workspace.catalog().findType(old.name()).orElse(null);
    }

    private void propose(PublishedType type, @Nullable TypeDefinition local) {
        if (local != null && !candidates.containsValue(local.id())) {
            candidates.putIfAbsent(type.oid(), local.id());
        }
    }

    private long idOf(PublishedType type) {
        Long id = current.get(type.oid());
        if (id == null) {
            id = altered(type) ? Objects.requireNonNull(candidates.get(type.oid())) : create(type);
            current.put(type.oid(), id);
        }
        return id;
    }

    /** Returns whether there is a local type that fits, or could be made to. */
    private boolean altered(PublishedType type) {
        // Following a part changes the definitions that hold it, so the parts come before this one is read.
        List<SqlType> parts = partsOf(type);
        Long id = candidates.get(type.oid());
        TypeDefinition local = id == null
                ? null
                : (TypeDefinition) workspace.catalog().find(id).orElse(null);
        if (type.shape() instanceof PublishedType.Enumeration wanted && local instanceof EnumDefinition enumeration) {
            EnumLabels labels = MirroredLabels.follow(enumeration.labels(), labelsBefore(type), wanted.labels());
            if (labels != null && !labels.all().equals(enumeration.labels().all())) {
                new Enums(workspace).relabel(enumeration, labels);
            }
            return labels != null;
        }
        if (type.shape() instanceof PublishedType.Composite wanted && local instanceof CompositeDefinition composite) {
            List<String> fields = Lists.map(wanted.fields(), PublishedType.Field::name);
            // A stored row may end early, so fields can be added at the end.
            boolean fits =
                    parts.stream().limit(composite.types().size()).toList().equals(composite.types());
            if (fits && !fields.equals(composite.names())) {
                workspace.replace(composite, composite.withAttributes(fields, parts));
            }
            return fits;
        }
        return type.shape() instanceof PublishedType.Domain
                && local instanceof DomainDefinition domain
                && domain.types().equals(parts);
    }

    private long create(PublishedType type) {
        List<SqlType> parts = partsOf(type);
        long id = workspace.newId();
        QualifiedName name = names.spare(type.name());
        TypeDefinition definition;
        if (type.shape() instanceof PublishedType.Enumeration enumeration) {
            definition = new EnumDefinition(
                    id, name, EnumLabels.of(Lists.map(enumeration.labels(), PublishedType.Label::text)));
        } else if (type.shape() instanceof PublishedType.Composite composite) {
            definition =
                    new CompositeDefinition(id, name, Lists.map(composite.fields(), PublishedType.Field::name), parts);
        } else {
            SqlType base = parts.get(0);
            definition = new DomainDefinition(id, name, base, base.collation(), null, null, List.of());
        }
        workspace.transaction().create(definition);
        made.add(id);
        return id;
    }

    private List<SqlType> partsOf(PublishedType type) {
        if (type.shape() instanceof PublishedType.Composite composite) {
            return Lists.map(composite.fields(), field -> typeOf(field.type(), field.modifier()));
        }
        return type.shape() instanceof PublishedType.Domain domain
                ? List.of(typeOf(domain.base(), domain.modifier()))
                : List.of();
    }

    private List<PublishedType.Label> labelsBefore(PublishedType type) {
        PublishedType old = before.schema().types().get(type.oid());
        return old != null && old.shape() instanceof PublishedType.Enumeration enumeration
                ? enumeration.labels()
                : List.of();
    }
}
