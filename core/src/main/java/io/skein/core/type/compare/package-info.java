/** Order and hashes of values in vectors, as SQL has them: values that compare as equal hash alike. */
@NullMarked
package io.skein.core.type.compare;

import org.jspecify.annotations.NullMarked;
