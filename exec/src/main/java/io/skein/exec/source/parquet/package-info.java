/** Reads and writes Parquet. Libraries parse the footer and unpack the pages, and the encodings decode straight into vectors. */
@NullMarked
package io.skein.exec.source.parquet;

import org.jspecify.annotations.NullMarked;
