package io.skein.exec.command.ddl;

import io.skein.core.catalog.PublishedType;
import io.skein.core.catalog.QualifiedName;
import io.skein.core.function.registry.TypeNames;
import io.skein.core.type.SqlType;
import io.skein.core.type.array.ArrayType;
import io.skein.core.type.builtin.ObjectNameType;
import io.skein.core.type.builtin.OpaqueType;
import io.skein.core.type.builtin.TidType;
import io.skein.core.type.builtin.TypeModifiers;

/** Finds what stands here for a publisher's type that needs no definition: the same built-in type, or else an opaque one. */
final class BaseTypes {
    private BaseTypes() {}

    static SqlType of(PublishedType published, int modifier) {
        QualifiedName name = published.name();
        boolean builtIn = name.schema().equals("pg_catalog");
        SqlType ours = TypeNames.find(name.name());
        // An extension may be installed in any schema. The OID of a type such as regclass means nothing here.
        if (ours != null
                && !(ours instanceof ObjectNameType || ours instanceof ArrayType || ours instanceof TidType)
                && (builtIn
                        || (!ours.identity().schema().equals("pg_catalog")
                                && published.shape() instanceof PublishedType.Base))) {
            return TypeModifiers.apply(ours, modifier);
        }
        char delimiter = published.shape() instanceof PublishedType.Base base ? base.delimiter() : ',';
        return new OpaqueType(name.schema(), name.name(), builtIn ? name.name() : name.toString(), delimiter);
    }
}
