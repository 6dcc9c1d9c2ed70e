package io.skein.exec.source.dataset;

import io.skein.core.error.SqlState;
import io.skein.core.source.ExternalTable;
import io.skein.exec.source.file.InputFile;
import java.util.List;
import java.util.Map;

/** A kind of file that a table function reads. It knows single files; {@link FileFunction} adds folders, globs and their columns. */
public interface FileFormat {
    String function();

    /** Of the files that count in a folder, in lower case. */
    List<String> endings();

    ExternalTable open(InputFile file, Map<String, String> options, Runnable checkCancelled);

    /** For a format that has no options of its own. */
    default void requireNone(Map<String, String> options) {
        for (String name : options.keySet()) {
            throw SqlState.UNDEFINED_FUNCTION.error(
                    "%s has no option \"%s\"; it has filename and union_by_name", function(), name);
        }
    }
}
