/**
 * The databases that are open in the JVM. Every kind of client gets its sessions here, and each has a package below.
 */
@NullMarked
package io.skein.exec.client;

import org.jspecify.annotations.NullMarked;
