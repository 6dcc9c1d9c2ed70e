package io.skein.core.function.aggregate;

import io.skein.core.error.SqlState;
import io.skein.core.function.CallSite;
import io.skein.core.function.Signature;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.TypeKind;
import io.skein.core.type.TypePattern;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.row.RowType;
import io.skein.core.type.value.JsonCanonicalizer;
import io.skein.core.type.value.JsonForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Vector;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code json_agg} and {@code json_object_agg}, spaced as PostgreSQL's are, and their twins for {@code jsonb}. */
final class JsonConcatenation extends Concatenation {
    private final CallSite site;
    private final boolean object;
    private final boolean canonical;
    private final boolean breaksLines;
    private final JsonCanonicalizer canonicalizer = new JsonCanonicalizer();
    private List<JsonForm> forms = List.of();
    private @Nullable Zone zone;

    private JsonConcatenation(CallSite site, StateTable table) {
        super(table);
        this.site = site;
        this.object = site.arguments().size() == 2;
        this.canonical = site.result().kind() == TypeKind.JSONB;
        SqlType first = site.arguments().get(0);
        this.breaksLines = !object && (first.kind() == TypeKind.ARRAY || RowType.of(first) != null);
    }

    static List<Aggregate> functions() {
        TypePattern any = TypePattern.Polymorphic.ANY;
        return Stream.of(
                        Signature.of("json_agg", BuiltinTypes.JSON, any),
                        Signature.of("jsonb_agg", BuiltinTypes.JSONB, any),
                        Signature.of("json_object_agg", BuiltinTypes.JSON, any, any),
                        Signature.of("jsonb_object_agg", BuiltinTypes.JSONB, any, any))
                .map(signature -> function(signature, JsonConcatenation::new))
                .toList();
    }

    @Override
    int render(Vector[] arguments, int row, TextBuffer out) {
        int last = arguments.length - 1;
        int separator = out.append(breaksLines && !arguments[last].isNull(row) ? ", \n " : ", ")
                .length();
        if (object) {
            if (canonical && arguments[0].isNull(row)) {
                throw SqlState.INVALID_PARAMETER_VALUE.error("field name must not be null");
            }
            form(0).printKey(arguments[0], row, out);
            out.append(" : ");
        }
        form(last).print(arguments[last], row, out);
        return separator;
    }

    private JsonForm form(int argument) {
        Zone current = site.environment().timeZone();
        if (!current.equals(zone)) {
            zone = current;
            forms = site.arguments().stream()
                    .map(type -> JsonForm.of(type, current))
                    .toList();
        }
        return forms.get(argument);
    }

    @Override
    void open(long items, TextBuffer out) {
        out.append(object ? "{ " : "[");
    }

    @Override
    void close(TextBuffer out) {
        out.append(object ? " }" : "]");
        if (canonical) {
            canonicalizer.rewrite(out);
        }
    }
}
