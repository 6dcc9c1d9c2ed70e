/** An open database as its sessions share it: storage, threads, memory and cached plans. */
@NullMarked
package io.skein.exec.database;

import org.jspecify.annotations.NullMarked;
