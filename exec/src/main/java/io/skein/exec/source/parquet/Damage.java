package io.skein.exec.source.parquet;

import io.airlift.compress.MalformedInputException;
import io.skein.core.error.SqlError;
import io.skein.core.error.SqlState;
import java.io.IOException;
import java.util.Objects;
import org.apache.parquet.format.InvalidParquetMetadataException;

/** The errors of a file that breaks the format. The reader adds the file's name. */
final class Damage {
    private Damage() {}

    static SqlError of(String cause) {
        return SqlState.BAD_COPY_FILE_FORMAT.error("damaged Parquet file: %s", cause);
    }

    static void require(boolean holds, String cause) {
        if (!holds) {
            throw of(cause);
        }
    }

    /** Decoders leave it to the JVM to check their bounds, so an index that is out of range means a bad file and not a bug. */
    static <T> T guarded(String place, Reading<T> reading) {
        try {
            return reading.run();
        } catch (SqlError error) {
            throw error.state() == SqlState.QUERY_CANCELED ? error : error.in(place);
        } catch (IOException
                | IndexOutOfBoundsException
                | ArithmeticException
                | MalformedInputException
                | InvalidParquetMetadataException
                | IllegalArgumentException failure) {
            throw new SqlError(
                            SqlState.BAD_COPY_FILE_FORMAT,
                            "damaged Parquet file: "
                                    + Objects.requireNonNullElse(failure.getMessage(), "it ends too early"),
                            failure)
                    .in(place);
        }
    }

    interface Reading<T> {
        T run() throws IOException;
    }
}
