/**
 * Normalized keys: values as bytes whose unsigned order, and whose equality, are those of the values.
 *
 * <p>A key is the encodings of its columns, one after another. No encoding is the beginning of another, so the key of
 * some leading columns is a prefix of just those keys that agree in them. A NULL is the one byte {@code 00} or
 * {@code FF}, with which no value begins. A descending column has the bits of its values inverted. Indexes store
 * keys, so the encodings are a file format.
 */
@NullMarked
package io.skein.core.type.key;

import org.jspecify.annotations.NullMarked;
