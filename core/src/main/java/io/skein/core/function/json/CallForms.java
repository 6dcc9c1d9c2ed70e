package io.skein.core.function.json;

import io.skein.core.function.family.Row;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.JsonCanonicalizer;
import io.skein.core.type.value.JsonForm;
import org.jspecify.annotations.Nullable;

/** What a call that builds documents keeps from row to row, to print its arguments with. */
final class CallForms {
    private final Row row;
    private final @Nullable JsonForm[] forms;
    private final JsonCanonicalizer canonicalizer = new JsonCanonicalizer();

    /** What precedes each value of an object, as the first row of the batch printed it. */
    private final TextBuffer labels = new TextBuffer();

    private final int[] labelBounds;

    private CallForms(Row row) {
        this.row = row;
        this.forms = new JsonForm[row.count()];
        this.labelBounds = new int[row.count() + 1];
    }

    static CallForms of(Row row) {
        return row.state(CallForms::new);
    }

    void printValue(int argument, TextBuffer out) {
        form(argument).print(row.vector(argument), row.index(), out);
    }

    /** Appends a name with the punctuation around it. Every row must print its names in order. */
    void printLabel(int argument, TextBuffer out) {
        boolean constant = row.vector(argument).isConstant();
        if (constant && row.index() > 0) {
            out.append(labels.data(), labelBounds[argument], labelBounds[argument + 1] - labelBounds[argument]);
            return;
        }
        int start = out.length();
        form(argument).printKey(row.vector(argument), row.index(), out.append(argument == 0 ? "" : ", "));
        out.append(" : ");
        if (row.index() == 0) {
            labels.truncate(argument == 0 ? 0 : labels.length());
            labelBounds[argument] = labels.length();
            labelBounds[argument + 1] =
                    labels.append(out.data(), start, out.length() - start).length();
        }
    }

    void canonicalize(TextBuffer document) {
        canonicalizer.rewrite(document);
    }

    private JsonForm form(int argument) {
        JsonForm form = forms[argument];
        if (form == null || !form.context().zone().equals(row.zone())) {
            form = JsonForm.of(row.type(argument), row.zone());
            forms[argument] = form;
        }
        return form;
    }
}
