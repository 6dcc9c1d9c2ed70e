/** Errors as users see them: a PostgreSQL SQLSTATE, a message and, where there is one, a place in the statement. */
@NullMarked
package io.skein.core.error;

import org.jspecify.annotations.NullMarked;
