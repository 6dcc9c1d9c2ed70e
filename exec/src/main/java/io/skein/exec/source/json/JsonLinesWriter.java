package io.skein.exec.source.json;

import io.skein.core.catalog.Lists;
import io.skein.core.type.SqlType;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.value.JsonForm;
import io.skein.core.type.value.JsonValue;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Batch;
import io.skein.core.vector.Bytes;
import io.skein.exec.source.dataset.FormatWriter;
import java.util.List;
import java.util.function.Consumer;

/** Writes each row as an object on a line of its own. */
public final class JsonLinesWriter implements FormatWriter {
    private static final int BUFFER_BYTES = 64 << 10;

    private final List<Bytes> names;
    private final List<JsonForm> forms;
    private final Consumer<TextBuffer> output;
    private TextBuffer text = new TextBuffer();

    public JsonLinesWriter(List<String> names, List<SqlType> types, Zone zone, Consumer<TextBuffer> output) {
        this.names = Lists.map(names, Bytes::utf8);
        this.forms = Lists.map(types, type -> JsonForm.of(type, zone));
        this.output = output;
    }

    @Override
    public void add(Batch rows) {
        for (int row = 0; row < rows.size(); row++) {
            int start = text.length();
            for (int column = 0; column < names.size(); column++) {
                JsonValue.quote(
                        names.get(column).array(), 0, names.get(column).length(), text.append(column == 0 ? '{' : ','));
                forms.get(column).print(rows.column(column), row, text.append(':'));
            }
            // A json value keeps its line breaks, which can stand only between its tokens.
            byte[] line = text.data();
            for (int at = start; at < text.length(); at++) {
                line[at] = (line[at] == '\n' || line[at] == '\r') ? (byte) ' ' : line[at];
            }
            if (text.append("}\n").length() >= BUFFER_BYTES) {
                output.accept(text);
                text.clear();
            }
        }
    }

    @Override
    public long heldBytes() {
        return text.length();
    }

    @Override
    public void flush() {
        output.accept(text);
        text = new TextBuffer();
    }

    @Override
    public void finish() {
        flush();
    }
}
