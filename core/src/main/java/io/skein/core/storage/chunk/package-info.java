/**
 * The encodings of a sealed column. A chunk is one self-contained image in a block, with no address in it, so that it
 * can be written to a file and mapped again. Every encoding finds a row in constant time.
 *
 * <pre>
 * header (encoding, rows, least and greatest key, …) │ sketch │ a NULL flag for each row, if any is NULL │ body
 * </pre>
 */
@NullMarked
package io.skein.core.storage.chunk;

import org.jspecify.annotations.NullMarked;
