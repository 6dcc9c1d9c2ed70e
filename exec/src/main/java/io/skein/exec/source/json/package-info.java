/** Reads files of JSON objects as tables, and writes rows as JSON lines. */
@NullMarked
package io.skein.exec.source.json;

import org.jspecify.annotations.NullMarked;
