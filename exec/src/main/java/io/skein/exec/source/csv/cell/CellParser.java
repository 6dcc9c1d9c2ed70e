package io.skein.exec.source.csv.cell;

import io.skein.core.error.SqlState;
import io.skein.core.type.TextBuffer;
import io.skein.core.type.builtin.BuiltinTypes;
import io.skein.core.type.value.Calendar;
import io.skein.core.type.value.TextForm;
import io.skein.core.type.zone.Zone;
import io.skein.core.vector.Vector;

/** Reads the cells of one column into a vector, on one thread. */
public final class CellParser {
    /** Day 0 of a spreadsheet, as far as days from March 1900 on are concerned. */
    private static final long SERIAL_EPOCH = Calendar.date(1899, 12, 30);

    private static final double FIRST_SERIAL = 61;
    private static final double SERIAL_LIMIT = 100_000;
    private static final long SECONDS_PER_DAY = 86_400;

    private final Reading reading;
    private final Reading.Family family;
    private final TextForm form;
    private final TextBuffer respelled = new TextBuffer();

    public CellParser(Reading reading, Zone zone) {
        this.reading = reading;
        this.family = Reading.Family.of(reading.type());
        this.form = TextForm.of(reading.type(), zone);
    }

    public boolean readsText() {
        return family == Reading.Family.TEXT;
    }

    public void parse(Cell cell, Vector target, int row) {
        if (cell.isAbsent()) {
            target.setNull(row);
            return;
        }
        respelled.clear();
        if (!readsText() && !reading.plain()) {
            Cell.Kind kind = cell.kind();
            if (kind == Cell.Kind.MISSING || kind == Cell.Kind.EMPTY) {
                target.setNull(row);
                return;
            }
            respell(cell, kind);
        }
        if (respelled.length() > 0) {
            form.parse(respelled.data(), 0, respelled.length(), target, row);
        } else {
            form.parse(cell.data, cell.start, cell.length(), target, row);
        }
    }

    /** Leaves nothing if the cell is to be parsed, or refused, as it stands. */
    private void respell(Cell cell, Cell.Kind kind) {
        if (kind == Cell.Kind.NUMBER && family != Reading.Family.OTHER) {
            if (reading.mark().ruledOut.isIn(cell.number.traits)) {
                throw SqlState.INVALID_TEXT_REPRESENTATION.error(
                        "\"%s\" is not a number with the decimal separator \"%c\"",
                        cell.text(), reading.mark().character);
            }
            cell.number.write(reading.mark(), respelled);
            if (family == Reading.Family.DATE) {
                respellSerial(Double.parseDouble(respelled.toString()));
            }
        } else if (kind == Cell.Kind.DATE && family == Reading.Family.DATE) {
            if (!cell.date.write(reading.order(), reading.firstYear(), respelled)) {
                throw SqlState.DATETIME_FIELD_OVERFLOW.error(
                        "\"%s\" is not a date in the order %s", cell.text(), reading.order());
            }
        }
    }

    private void respellSerial(double days) {
        respelled.clear();
        if (days >= FIRST_SERIAL && days < SERIAL_LIMIT) {
            long micros = Math.round(days * SECONDS_PER_DAY) * Calendar.MICROS_PER_SECOND;
            respelled.append(
                    TextForm.of(BuiltinTypes.TIMESTAMP, form.zone()).print(Calendar.midnight(SERIAL_EPOCH) + micros));
        }
    }
}
