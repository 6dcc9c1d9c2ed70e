/**
 * CREATE, ALTER and DROP SUBSCRIPTION, and the session through which a subscription changes local tables.
 */
@NullMarked
package io.skein.exec.command.subscription;

import org.jspecify.annotations.NullMarked;
