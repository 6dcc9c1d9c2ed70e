/** What SQL can name without a catalog: functions and operators, casts, and types. */
@NullMarked
package io.skein.core.registry;

import org.jspecify.annotations.NullMarked;
