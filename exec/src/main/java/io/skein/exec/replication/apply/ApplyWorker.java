package io.skein.exec.replication.apply;

import io.skein.core.catalog.Subscription;
import io.skein.exec.replication.pgoutput.Message;
import io.skein.exec.replication.pgoutput.MessageType;
import io.skein.exec.runtime.schedule.Task;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works through the messages of its inbox, for any number of open transactions. */
final class ApplyWorker extends Task {
    /** As many messages take about as long as a batch of a query. */
    private static final int MESSAGES_PER_BATCH = 128;

    private final ApplyContext context;
    private final int number;
    private final Inbox inbox;
    private final Inbox.Delivery delivery = new Inbox.Delivery();
    private final Message message = new Message();
    private final ChangeDecoder decoder;
    private final boolean spillsMessages;
    private final AtomicLong finished = new AtomicLong();

    /** The parcel or the streamed transaction that messages belong to at the moment. */
    private @Nullable ChangeSet current;

    /** Has had all its messages, and has work left to do before the installer may take it. */
    private @Nullable ChangeSet finishing;

    /** The function makes the inbox, given what wakes this worker. */
    ApplyWorker(ApplyContext context, int number, Function<Runnable, Inbox> inboxes) {
        super(context.job());
        this.context = context;
        this.number = number;
        this.decoder = new ChangeDecoder(context);
        this.spillsMessages = context.subscription().streaming() == Subscription.Streaming.ON;
        this.inbox = inboxes.apply(this::wake);
    }

    int number() {
        return number;
    }

    Inbox inbox() {
        return inbox;
    }

    /** How many change sets it has handed to the installer or discarded. */
    long finished() {
        return finished.get();
    }

    @Override
    protected boolean step() {
        while (work(MESSAGES_PER_BATCH)) {
            if (shouldYield()) {
                break;
            }
        }
        return false;
    }

    /** Takes up to so many messages, or finishes a change set a little. Returns false if it has to wait. */
    boolean work(int messages) {
        if (finishing != null) {
            finishSome(finishing);
            return true;
        }
        for (int i = 0; i < messages && finishing == null; i++) {
            if (!inbox.receive(delivery)) {
                return false;
            }
            take();
        }
        return true;
    }

    private void take() {
        if (current == null) {
            current = inbox.takeHandle();
        }
        ChangeSet changes = current;
        if (delivery.endsParcel()) {
            finishing = changes;
            current = null;
        } else if (changes.isStreamed()) {
            takeStreamed(changes, delivery.open(message).type());
        } else {
            decoder.decode(delivery.open(message), delivery.table(), changes);
        }
    }

    private void takeStreamed(ChangeSet changes, MessageType type) {
        boolean isLast = type == MessageType.STREAM_ABORT || type == MessageType.STREAM_COMMIT;
        if (type == MessageType.STREAM_ABORT && abortsAll(message)) {
            context.discard(changes);
            finished.incrementAndGet();
        } else if (spillsMessages) {
            changes.messages().add(message, delivery.table());
        } else {
            decoder.decode(delivery.open(message), delivery.table(), changes);
        }
        finishing = type == MessageType.STREAM_COMMIT ? changes : null;
        current = isLast || type == MessageType.STREAM_STOP ? null : changes;
    }

    private static boolean abortsAll(Message abort) {
        int xid = abort.readInt();
        int subtransaction = abort.readInt();
        return subtransaction == xid;
    }

    private void finishSome(ChangeSet changes) {
        if (spillsMessages
                && changes.isStreamed()
                && changes.messages().replaySome((spilled, table) -> decoder.decode(spilled, table, changes))) {
            return;
        }
        if (decoder.finishSome(changes)) {
            finishing = null;
            finished.incrementAndGet();
            context.job().caller().wake();
        }
    }
}
