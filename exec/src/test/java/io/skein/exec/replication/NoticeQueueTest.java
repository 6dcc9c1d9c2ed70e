package io.skein.exec.replication;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.skein.core.catalog.QualifiedName;
import io.skein.exec.replication.apply.CommitNotice;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class NoticeQueueTest {
    private static final QualifiedName EVEN = new QualifiedName("public", "even");
    private static final QualifiedName ODD = new QualifiedName("public", "odd");

    @Test
    void noticesBeyondTheLimitAreMergedWithAllTheirTables() throws InterruptedException {
        long last = 2L * NoticeQueue.MOST_WAITING;
        List<CommitNotice> notices = LongStream.rangeClosed(1, last)
                .mapToObj(at -> new CommitNotice("s", at, at, Set.of(at % 2 == 0 ? EVEN : ODD)))
                .toList();
        BlockingQueue<CommitNotice> heard = new LinkedBlockingQueue<>();
        try (NoticeQueue queue = new NoticeQueue(heard::add)) {
            queue.add(notices);
            for (CommitNotice notice : notices.subList(0, NoticeQueue.MOST_WAITING)) {
                assertEquals(notice, heard.take());
            }
            assertEquals(new CommitNotice("s", last, last, Set.of(EVEN, ODD)), heard.take());
        }
    }
}
