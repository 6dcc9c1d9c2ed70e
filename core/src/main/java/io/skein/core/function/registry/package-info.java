/** What SQL can name without a catalog: functions and operators, casts, and types. */
@NullMarked
package io.skein.core.function.registry;

import org.jspecify.annotations.NullMarked;
