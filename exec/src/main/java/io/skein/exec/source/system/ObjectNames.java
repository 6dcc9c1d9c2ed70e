package io.skein.exec.source.system;

import io.skein.core.catalog.Catalog;
import io.skein.core.catalog.Lists;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.catalog.Relation;
import io.skein.core.catalog.RoutineDefinition;
import io.skein.core.error.NameErrors;
import io.skein.core.error.SqlState;
import io.skein.core.function.general.SessionFunctions;
import io.skein.core.function.registry.Functions;
import io.skein.core.type.SqlType;
import io.skein.core.type.builtin.ObjectNameType;
import io.skein.core.type.builtin.OidType;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Bytes;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the objects that values of {@code regclass} and its kin stand for. */
public record ObjectNames(Inventory inventory) {
    /** The datum of one of those types for a name or a number. Fails if there is no such object. */
    public Bytes find(SqlType type, String text) {
        long oid = text.equals("-")
                ? 0
                : text.matches("\\d+")
                        ? (Long) TextForm.of(OidType.OID, Zone.UTC).parse(text)
                        : oidOf(type, text);
        String name = oid == 0 ? "-" : nameOf(type, oid);
        if (name == null && type == ObjectNameType.REGPROC && !text.matches("\\d+")) {
            name = inventory.names().unquoted(text);
        }
        return ObjectNameType.datum(oid, name == null ? Long.toString(oid) : name);
    }

    /** Built-in functions have no entry in {@code pg_proc}, yet {@code pg_type} names some. */
    static Bytes builtInFunction(String name) {
        return ObjectNameType.datum(ObjectIds.hashOf("function " + name), name);
    }

    /** The entry of {@code pg_class} with an OID, if there is one. */
    Inventory.@Nullable Entry relation(long oid) {
        Relation stored = inventory.withOid(oid);
        return stored != null
                ? new Inventory.Entry(stored.name(), stored)
                : inventory.ids().find(oid, Inventory.Entry.class);
    }

    private long oidOf(SqlType type, String text) {
        SqlNames names = inventory.names();
        if (type == ObjectNameType.REGTYPE) {
            return TypeCatalog.PSEUDO.entrySet().stream()
                    .filter(pseudo -> text.matches("(pg_catalog\\.)?" + pseudo.getValue()))
                    .mapToLong(Map.Entry::getKey)
                    .findFirst()
                    .orElseGet(() -> names.findType(text).oid());
        }
        if (type == ObjectNameType.REGCLASS) {
            QualifiedName name = names.findRelation(text);
            if (name == null) {
                throw NameErrors.missingRelation(text);
            }
            Catalog catalog = inventory.catalog();
            return catalog.find(name)
                    .or(() -> catalog.findType(name))
                    .map(Relation::oid)
                    .orElseGet(() -> inventory.ids().of(new Inventory.Entry(name, null)));
        }
        if (type == ObjectNameType.REGNAMESPACE) {
            long oid = inventory.ids().ofSchema(names.unquoted(text));
            if (oid == 0) {
                throw NameErrors.missingSchema(names.unquoted(text));
            }
            return oid;
        }
        if (type == ObjectNameType.REGROLE) {
            if (!names.unquoted(text).equals(SessionFunctions.USER)) {
                throw SqlState.UNDEFINED_OBJECT.error("role \"%s\" does not exist", text);
            }
            return ObjectIds.ROLE;
        }
        return routine(text, type == ObjectNameType.REGPROCEDURE);
    }

    private long routine(String text, boolean withTypes) {
        int open = withTypes ? text.indexOf('(') : text.length();
        if (open < 0 || (withTypes && !text.endsWith(")"))) {
            throw SqlState.INVALID_TEXT_REPRESENTATION.error("expected the function's parameters in parentheses");
        }
        List<RoutineDefinition> found = inventory.names().findRoutines(text.substring(0, open));
        if (withTypes) {
            List<Long> types = Stream.of(
                            text.substring(open + 1, text.length() - 1).split(",", -1))
                    .filter(name -> !name.isBlank())
                    .map(name -> oidOf(ObjectNameType.REGTYPE, name.strip()))
                    .toList();
            found = Lists.without(
                    found,
                    routine ->
                            !Lists.map(routine.inputTypes(), TypeCatalog::oidOf).equals(types));
        }
        if (found.size() == 1) {
            return found.get(0).oid();
        }
        String name = inventory.names().unquoted(text.substring(0, open));
        if (found.isEmpty()
                && !withTypes
                && (!Functions.named(name).isEmpty() || name.matches("array_(in|out|recv|send|subscript_handler)"))) {
            return ObjectIds.hashOf("function " + name);
        }
        throw found.isEmpty()
                ? SqlState.UNDEFINED_FUNCTION.error("function \"%s\" does not exist", text)
                : SqlState.AMBIGUOUS_FUNCTION.error("more than one function named \"%s\"", text);
    }

    private @Nullable String nameOf(SqlType type, long oid) {
        SqlNames names = inventory.names();
        TypeCatalog types = new TypeCatalog(inventory);
        if (type == ObjectNameType.REGTYPE) {
            return types.find(oid) == null ? TypeCatalog.PSEUDO.get(oid) : types.format(oid, null);
        }
        if (type == ObjectNameType.REGCLASS) {
            Inventory.Entry entry = relation(oid);
            return entry == null
                    ? null
                    : entry.stored() != null ? names.nameOf(entry.stored()) : externalName(entry.name());
        }
        if (type == ObjectNameType.REGNAMESPACE) {
            String schema = inventory.ids().find(oid, String.class);
            return schema == null ? null : names.quoted(schema);
        }
        if (type == ObjectNameType.REGROLE) {
            return oid == ObjectIds.ROLE ? SessionFunctions.USER : null;
        }
        if (!(inventory.withOid(oid) instanceof RoutineDefinition routine)) {
            return null;
        }
        return names.nameOf(routine)
                + (type == ObjectNameType.REGPROC
                        ? ""
                        : routine.inputTypes().stream()
                                .map(input -> types.format(TypeCatalog.oidOf(input), null))
                                .collect(Collectors.joining(",", "(", ")")));
    }

    private String externalName(QualifiedName name) {
        String bare = inventory.names().quoted(name.name());
        return name.equals(inventory.names().findRelation(bare))
                ? bare
                : inventory.names().quoted(name.schema()) + "." + bare;
    }
}
