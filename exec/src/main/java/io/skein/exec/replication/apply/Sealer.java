package io.skein.exec.replication.apply;

import io.skein.core.type.SqlType;
import io.skein.core.vector.Batch;
import java.util.List;

/** Turns pages of inserts into a row group. It serves one worker, so that open transactions hold no rows on the heap. */
final class Sealer {
    private final Changes changes = new Changes();
    private List<SqlType> types = List.of();
    private Batch rows = Batch.of(types);

    /** The rows of pages that can be sealed and have this shape, with the local table's columns; valid until the next call. */
    Batch gather(TupleLayout shape, List<Page> pages) {
        if (!types.equals(shape.local().types())) {
            types = shape.local().types();
            rows = Batch.of(types);
        }
        rows.reset(pages.stream().mapToInt(Page::size).sum());
        for (Page page : pages) {
            page.readInto(changes);
            shape.appendLocal(changes.section(0).newTuples, page.size(), rows);
        }
        return rows;
    }
}
