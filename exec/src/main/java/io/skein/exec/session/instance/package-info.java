/** An open database as its sessions share it: storage, threads, memory and cached plans. */
@NullMarked
package io.skein.exec.session.instance;

import org.jspecify.annotations.NullMarked;
