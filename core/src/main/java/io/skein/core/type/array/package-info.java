/** Arrays of any type: their descriptor, their packed form, their text and their order. */
@NullMarked
package io.skein.core.type.array;

import org.jspecify.annotations.NullMarked;
