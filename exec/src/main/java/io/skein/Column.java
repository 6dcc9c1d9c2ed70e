package io.skein;

import io.skein.exec.client.java.JavaClasses;
import java.util.Objects;

/**
 * A column of a {@link TableSource} or of a {@link Result}.
 *
 * @param name exactly as it is: SQL must quote one that has capitals
 * @param type the class of its values, which stands for a SQL type as the {@linkplain io.skein package} lists
 */
public record Column(String name, Class<?> type) {

    /**
     * Checks the class.
     *
     * @throws IllegalArgumentException if it has no SQL type
     */
    public Column {
        JavaClasses.requireTypeOf(type, "column \"" + Objects.requireNonNull(name, "name") + '"');
    }
}
