/** Templates for dates and numbers: {@code to_char} and its inverses. Names are English and symbols the C locale's. */
@NullMarked
package io.skein.core.function.format;

import org.jspecify.annotations.NullMarked;
