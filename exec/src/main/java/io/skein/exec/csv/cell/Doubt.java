package io.skein.exec.csv.cell;

import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;

/** A column that the file alone does not settle. Its reader adds the file and the column to the message. */
public final class Doubt extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final SqlState state;
    private final long line;

    Doubt(SqlState state, Witness witness, String problem) {
        super(witness + " " + problem, null, false, false);
        this.state = state;
        this.line = witness.line();
    }

    public SqlError placedIn(String file, String column) {
        return state.error("%s", getMessage()).in(file + ", line " + line + ", column \"" + column + "\"");
    }
}
