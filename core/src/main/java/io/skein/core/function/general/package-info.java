/** Functions of any type, and those that tell of the session or act on it. */
@NullMarked
package io.skein.core.function.general;

import org.jspecify.annotations.NullMarked;
